"""The material of the suite ``judge``, after CALM."""
