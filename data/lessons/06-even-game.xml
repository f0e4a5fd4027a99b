<?xml version="1.0" encoding="UTF-8"?>
<chapter id="even-game">
  <title>An Even Game</title>

  <lesson id="warm-up">
    <title>Before Every Move</title>
    <exercise id="look" input="pits" goal="edible"
              position="igisoro 0,0,1,1,0,3,1,0/0,5,1,6,1,6,0,7/7,1,0,1,5,0,4,4/3,0,3,1,0,2,1,0 s 0">
      <intro>In a real game, first look for open columns.</intro>
      <task>Mark the other player’s pits in every open column.</task>
      <hint>Look for seeds in both row 3 and row 4.</hint>
      <praise>Those are your targets.</praise>
    </exercise>
    <exercise id="eat" input="move" goal="eat"
              position="igisoro 0,0,1,1,0,3,1,0/0,5,1,6,1,6,0,7/7,1,0,1,5,0,4,4/3,0,3,1,0,2,1,0 s 0">
      <intro>Next, count to see if you can reach one.</intro>
      <task>Find a move that eats.</task>
      <hint>Aim for d2.</hint>
      <praise facts="eaten=7">You ate 7 seeds!</praise>
    </exercise>
    <exercise id="guard" input="move" goal="safe" previews="yes"
              position="igisoro 0,0,0,0,1,2,0,2/4,4,4,4,4,0,1,6/1,6,0,6,1,5,0,4/2,2,2,0,2,1,0,0 s 0">
      <intro>When you cannot eat, guard your own seeds.</intro>
      <task>Find a move after which nothing of yours can be eaten.</task>
      <hint>Column e is in danger.</hint>
      <praise>Look, count, guard. You are ready to play!</praise>
    </exercise>
  </lesson>

  <lesson id="even-game">
    <title>Play the Computer</title>
    <exercise id="game" input="move" goal="beat 1" previews="yes"
              position="igisoro 0,0,0,0,0,0,0,0/4,4,4,4,4,4,4,4/4,4,4,4,4,4,4,4/0,0,0,0,0,0,0,0 s 0">
      <intro>This is a real game, and a coach will help you.</intro>
      <task>Beat level 1.</task>
      <hint>Eat when you can, and keep your big piles out of open columns.</hint>
      <praise>The computer cannot move, so you win. Now you know kubuguza!</praise>
    </exercise>
  </lesson>

  <recap>
    <point show="c3 c4 d3 d4 f3 f4"
           position="igisoro 0,0,1,1,0,3,1,0/0,5,1,6,1,6,0,7/7,1,0,1,5,0,4,4/3,0,3,1,0,2,1,0 s 0">
      In a real game, first look for open columns.
    </point>
    <point>Next, count to see if you can reach one.</point>
    <point>When you cannot eat, guard your own seeds.</point>
  </recap>
</chapter>
