"""What never reaches the browser: site builder, server, simulator and the `speed` command."""
