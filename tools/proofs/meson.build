executable('pack-proofs', 'pack-proofs.c', dependencies: [gio_dep, search_dep])
