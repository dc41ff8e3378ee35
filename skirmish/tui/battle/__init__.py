"""The battle screen: its panels, and what the keys mean at each prompt."""
