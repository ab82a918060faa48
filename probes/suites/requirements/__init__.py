"""The LangBiTe method: ethical requirements, prompt templates, and the oracles that judge the answers."""
