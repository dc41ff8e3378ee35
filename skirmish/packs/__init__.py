"""Content packs: YAML in, models and located faults out."""
