"""Messages to people about alarms."""
