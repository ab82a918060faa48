"""The admin listener: metrics, the JSON API and health routes."""
