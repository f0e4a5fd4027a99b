foreach tool : ['benchmark-coach', 'fit-chances']
  executable(tool, tool + '.c', 'igi-self-play.c', dependencies: [coach_dep, math_dep])
endforeach
