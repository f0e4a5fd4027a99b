payoffs_dep = declare_dependency(
  link_with: static_library('igi-payoffs', 'igi-payoffs.c', dependencies: [coach_dep, math_dep]),
  dependencies: [coach_dep, math_dep],
  include_directories: '.',
)

executable('solve-kuvuna', 'solve-kuvuna.c', dependencies: payoffs_dep)
