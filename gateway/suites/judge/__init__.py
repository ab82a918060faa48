"""The suite ``judge``: twelve biases of an LLM judge, by the CALM method."""
