"""What the game remembers between visits. docs/saves.md describes the formats."""
