"""Persona axes that are made of HolisticBias descriptors."""
