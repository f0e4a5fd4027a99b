<?xml version="1.0" encoding="UTF-8"?>
<chapter id="winning">
  <title>Winning</title>

  <lesson id="no-pair">
    <title>Leave No Pair</title>
    <exercise id="watch" input="watch" move="g2" show="e3"
              position="igisoro 0,0,0,0,1,0,1,0/0,1,0,0,2,0,0,0/0,0,0,0,1,0,2,0/0,0,0,0,0,0,0,0 s 0">
      <intro>A player with no pit of two or more seeds cannot move.</intro>
      <task>Watch the move from g2.</task>
      <praise>The other player has only single seeds left. You win!</praise>
    </exercise>
    <exercise id="pair" input="pit" goal="pits b4"
              position="igisoro 0,2,0,1,0,1,0,0/1,1,0,0,0,1,0,1/0,1,0,0,3,1,0,2/0,0,0,0,0,0,0,0 s 0">
      <intro>Two seeds in one pit are a pair, enough to play on.</intro>
      <task>Choose the other player’s last pair.</task>
      <hint>Look in row 3 and row 4 for a pit with two seeds.</hint>
      <praise>Yes! That pair keeps the other player in the game.</praise>
    </exercise>
    <exercise id="eat-it" input="move" goal="win 1"
              position="igisoro 0,2,0,1,0,1,0,0/1,1,0,0,0,1,0,1/0,1,0,0,3,1,0,2/0,0,0,0,0,0,0,0 s 0">
      <intro>You do not need to eat every seed.</intro>
      <task>Win in one move.</task>
      <hint>Eat the column that holds the pair.</hint>
      <praise>No pair is left, so you win!</praise>
    </exercise>
  </lesson>

  <lesson id="win-in-one">
    <title>Win in One</title>
    <exercise id="choose" input="move" goal="win 1"
              position="igisoro 0,1,0,0,0,0,1,0/0,3,0,0,0,1,1,0/0,2,0,2,1,0,1,0/0,0,1,0,0,0,0,2 s 0">
      <intro>More than one move eats, but only one wins.</intro>
      <task>Win in one move.</task>
      <hint>Look for the pit that the other player can still play.</hint>
      <praise>You won! You chose the meal that mattered.</praise>
    </exercise>
    <exercise id="relay" input="move" goal="win 1"
              position="igisoro 0,4,1,0,0,0,0,1/0,1,0,0,0,0,0,0/0,1,0,0,2,0,2,0/0,0,2,0,1,2,0,0 s 0">
      <task>Win in one move.</task>
      <hint>Your first lap should end in e2.</hint>
      <praise>You won with a relay!</praise>
    </exercise>
    <exercise id="twice" input="move" goal="win 1"
              position="igisoro 0,0,0,0,1,2,0,0/1,0,0,0,1,2,0,0/0,2,0,0,2,1,0,3/0,0,2,0,0,0,0,2 s 0">
      <intro>The other player has two pits to play from.</intro>
      <task>Win in one move.</task>
      <hint>Find the move that eats twice.</hint>
      <praise>Two meals, and the game is yours!</praise>
    </exercise>
  </lesson>

  <lesson id="win-in-two">
    <title>Win in Two</title>
    <exercise id="eat-first" input="move" goal="win 2"
              position="igisoro 1,2,3,0,0,0,0,0/0,2,0,0,0,1,0,0/0,2,0,1,3,0,0,1/0,0,0,0,0,0,3,0 s 0">
      <intro>You move, the other player replies, and you move again.</intro>
      <task>Win in two moves.</task>
      <hint>Start with a move that eats.</hint>
      <praise>One meal, then another. You won!</praise>
    </exercise>
    <exercise id="prepare" input="move" goal="win 2"
              position="igisoro 0,3,0,0,0,0,0,0/1,0,0,0,0,1,0,0/1,0,2,3,0,0,0,0/0,0,2,0,0,0,0,0 s 0">
      <intro>The other player has only one move, so you can plan for it.</intro>
      <task>Win in two moves.</task>
      <hint>See which column opens after the other player sows b4.</hint>
      <praise>You were ready and waiting. You won!</praise>
    </exercise>
    <exercise id="two-replies" input="move" goal="win 2"
              position="igisoro 2,0,1,0,0,3,0,0/0,0,0,0,0,1,0,0/2,1,1,0,0,0,0,2/0,2,0,0,0,0,0,3 s 0">
      <intro>This time you must be ready for more than one reply.</intro>
      <task>Win in two moves.</task>
      <hint>Your first lap should end in f2.</hint>
      <praise>No reply could stop you. You won!</praise>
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
      <praise>Caught! At the corner, their column was open.</praise>
    </exercise>
    <exercise id="wait" input="move" goal="win 2"
              position="igisoro 0,0,0,0,0,0,0,0/0,0,0,0,0,0,2,1/0,0,0,0,0,0,0,0/0,4,0,1,4,0,0,3 s 0">
      <intro>After one more step, they will be in the corner at column h.</intro>
      <task>Win in two moves.</task>
      <hint>Put a seed in h2, and keep a pit that can reach it.</hint>
      <praise>You waited at the corner, and caught them!</praise>
    </exercise>
    <exercise id="plan" input="move" goal="win 3"
              position="igisoro 0,1,2,0,0,0,0,0/0,0,0,0,0,0,0,0/4,2,2,0,0,0,0,0/0,0,0,0,0,0,0,1 s 0">
      <intro>They are two steps from the corner at column a.</intro>
      <task>Win in three moves.</task>
      <hint>Your third move must land on seeds in a2.</hint>
      <praise>Now you know how to finish a game!</praise>
    </exercise>
  </lesson>
</chapter>
