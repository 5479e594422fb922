"""The terminal itself: its keys, colours and clipboard, through prompt_toolkit."""
