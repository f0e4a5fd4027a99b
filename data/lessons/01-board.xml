<?xml version="1.0" encoding="UTF-8"?>
<chapter id="board">
  <title>The Board</title>
  <lesson id="pits-and-seeds">
    <title>Pits and Seeds</title>
    <exercise id="pit" input="pit" goal="pits d2" show="d2"
              position="igisoro 0,0,0,0,0,0,0,0/0,2,0,0,0,0,0,0/0,0,0,3,0,0,0,0/0,0,0,0,0,0,0,0 s 0">
      <intro>Each hole is a pit: icuba in Kinyarwanda.</intro>
      <task>Choose the highlighted pit.</task>
    </exercise>
  </lesson>
</chapter>
