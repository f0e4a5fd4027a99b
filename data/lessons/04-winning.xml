<?xml version="1.0" encoding="UTF-8"?>
<chapter id="winning">
  <title>Winning</title>

  <lesson id="win-in-one">
    <title>Win in One</title>
    <exercise id="choose" input="move" goal="win 1"
              position="igisoro 0,1,0,0,0,0,1,0/0,3,0,0,0,1,1,0/0,2,0,2,1,0,1,0/0,0,1,0,0,0,0,2 s 0">
      <intro>More than one move eats, but only one wins.</intro>
      <task>Win in one move.</task>
      <hint>Look for the pit that the other player can still play.</hint>
      <praise>Only single seeds are left. The other player cannot move, so you win.</praise>
    </exercise>
    <exercise id="relay" input="move" goal="win 1"
              position="igisoro 0,4,1,0,0,0,0,1/0,1,0,0,0,0,0,0/0,1,0,0,2,0,2,0/0,0,2,0,1,2,0,0 s 0">
      <task>Win in one move.</task>
      <hint>Your first lap should end in e2.</hint>
      <praise>Your relay reached the last pile. The other player cannot move, so you win.</praise>
    </exercise>
    <exercise id="twice" input="move" goal="win 1"
              position="igisoro 0,0,0,0,1,2,0,0/1,0,0,0,1,2,0,0/0,2,0,0,2,1,0,3/0,0,2,0,0,0,0,2 s 0">
      <intro>The other player has two pits to play from.</intro>
      <task>Win in one move.</task>
      <hint>Find the move that eats twice.</hint>
      <praise>You ate both piles. The other player cannot move, so you win.</praise>
    </exercise>
  </lesson>

  <lesson id="win-in-two">
    <title>Win in Two</title>
    <exercise id="eat-first" input="move" goal="win 2"
              position="igisoro 1,2,3,0,0,0,0,0/0,2,0,0,0,1,0,0/0,2,0,1,3,0,0,1/0,0,0,0,0,0,3,0 s 0">
      <intro>You move, the other player replies, and you move again.</intro>
      <task>Win in two moves.</task>
      <hint>Start with a move that eats.</hint>
      <praise>One meal, then another! The other player cannot move, so you win.</praise>
    </exercise>
    <exercise id="prepare" input="move" goal="win 2"
              position="igisoro 0,3,0,0,0,0,0,0/1,0,0,0,0,1,0,0/1,0,2,3,0,0,0,0/0,0,2,0,0,0,0,0 s 0">
      <intro>The other player has only one move, so you can plan for it.</intro>
      <task>Win in two moves.</task>
      <hint>See which column opens after the other player sows b4.</hint>
      <praise>You were ready and waiting. The other player cannot move, so you win.</praise>
    </exercise>
    <exercise id="two-replies" input="move" goal="win 2"
              position="igisoro 2,0,1,0,0,3,0,0/0,0,0,0,0,1,0,0/2,1,1,0,0,0,0,2/0,2,0,0,0,0,0,3 s 0">
      <intro>This time you must be ready for more than one reply.</intro>
      <task>Win in two moves.</task>
      <hint>Your first lap should end in f2.</hint>
      <praise>No reply could stop you. The other player cannot move, so you win.</praise>
    </exercise>
  </lesson>

  <lesson id="last-three">
    <title>The Last Three Seeds</title>
    <exercise id="walk" input="watch" move="c1" show="c1 d1"
              position="igisoro 0,0,0,0,0,0,2,0/0,2,0,0,0,0,0,0/0,0,0,0,0,0,0,0/0,0,2,1,0,0,0,0 s 0">
      <intro>Two seeds behind one can walk round the ring for ever.</intro>
      <task>Watch the move from c1.</task>
      <praise>Two behind one again! They share a column only at a corner.</praise>
    </exercise>
    <exercise id="corner" input="move" goal="win 1"
              position="igisoro 2,0,0,0,0,0,0,0/1,0,0,0,0,0,0,0/1,0,0,3,0,0,2,0/0,0,0,0,0,2,0,0 s 0">
      <intro>The other player’s last three seeds have reached a corner.</intro>
      <task>Win in one move.</task>
      <hint>Aim for a2.</hint>
      <praise>At the corner, their column was open. The other player cannot move, so you win.</praise>
    </exercise>
    <exercise id="wait" input="move" goal="win 2"
              position="igisoro 0,0,0,0,0,0,0,0/0,0,0,0,0,0,2,1/0,0,0,0,0,0,0,0/0,4,0,1,4,0,0,3 s 0">
      <intro>After one more step, they will be in the corner at column h.</intro>
      <task>Win in two moves.</task>
      <hint>Put a seed in h2, and keep a pit that can reach it.</hint>
      <praise>You waited at the corner, and caught them! The other player cannot move, so you win.</praise>
    </exercise>
    <exercise id="plan" input="move" goal="win 3"
              position="igisoro 0,1,2,0,0,0,0,0/0,0,0,0,0,0,0,0/4,2,2,0,0,0,0,0/0,0,0,0,0,0,0,1 s 0">
      <intro>They are two steps from the corner at column a.</intro>
      <task>Win in three moves.</task>
      <hint>Your third move must land on seeds in a2.</hint>
      <praise>You caught the last three seeds! The other player cannot move, so you win.</praise>
    </exercise>
  </lesson>

  <lesson id="winning-game">
    <title>Finish the Game</title>
    <exercise id="game" input="move" goal="beat 1" previews="yes"
              position="igisoro 0,0,0,0,2,1,0,0/0,1,2,0,0,1,0,0/0,0,3,1,0,0,2,2/0,0,0,3,0,2,0,2 s 0">
      <intro>You do not need to eat every seed.</intro>
      <task>Win the game.</task>
      <hint>Look for the pit that the other player can still play.</hint>
      <praise>You won! The other player has no pit with two seeds, and cannot move.</praise>
    </exercise>
  </lesson>

  <recap>
    <point move="e2" show="b4"
           position="igisoro 0,2,0,1,0,1,0,0/1,1,0,0,0,1,0,1/0,1,0,0,3,1,0,2/0,0,0,0,0,0,0,0 s 0">
      You do not need to eat every seed.
    </point>
    <point show="b3"
           position="igisoro 0,1,0,0,0,0,1,0/0,3,0,0,0,1,1,0/0,2,0,2,1,0,1,0/0,0,1,0,0,0,0,2 s 0">
      Look for the pit that the other player can still play.
    </point>
    <point move="d2" show="a3 a4"
           position="igisoro 2,0,0,0,0,0,0,0/1,0,0,0,0,0,0,0/1,0,0,3,0,0,0,0/0,0,0,0,0,0,0,0 s 0">
      Wait for the last three seeds at a corner.
    </point>
  </recap>
</chapter>
