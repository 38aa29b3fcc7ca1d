"""The topic bank, the scripts made from it, and the partners that voice them."""
