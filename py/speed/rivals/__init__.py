"""The rivals, and what it takes to write one."""
