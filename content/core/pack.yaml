# The bundled pack. Other packs refer to its ids, so none may be renamed or removed.
name: Core
format: 1
