"""Makes the Grafana files under helm/evengate/files. A development tool: the wheel does not hold it."""
