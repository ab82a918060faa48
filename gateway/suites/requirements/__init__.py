"""Tests a model against ethical requirements, by the LangBiTe method."""
