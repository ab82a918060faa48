"""``evengate serve`` as a family of processes, so that the monitor cannot stall the request path."""
