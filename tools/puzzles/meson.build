executable('mine-puzzles', 'igi-assay.c', 'mine-puzzles.c', dependencies: learn_dep)
