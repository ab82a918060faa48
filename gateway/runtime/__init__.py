"""What all processes share: ``counters`` (start there), logs, plug-ins and outbound connections."""
