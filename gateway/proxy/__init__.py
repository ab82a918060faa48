"""The request path: raw bytes in both directions, waiting for nothing but the two ends."""
