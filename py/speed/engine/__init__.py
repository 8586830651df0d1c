"""The rules of Speed, with no clock, no input and no output."""
