"""The configuration: its schema, and how a file, variables and flags become one."""
