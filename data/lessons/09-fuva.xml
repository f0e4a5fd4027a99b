<?xml version="1.0" encoding="UTF-8"?>
<chapter id="fuva">
  <title>Fuva</title>

  <lesson id="fuva-eating">
    <title>Eating in Fuva</title>
    <exercise id="off" input="watch" move="f2" show="d3 d4"
              position="fuva 0,0,0,1,0,2,0,0/0,0,0,2,0,0,0,0/0,0,0,0,0,2,0,0/0,2,0,0,0,0,0,0 s 0">
      <intro>Fuva is a kind of Tsoro in which eaten seeds leave the board.</intro>
      <task>Watch the move from f2.</task>
      <praise>The eaten seeds now lie beside the board. Your turn is over.</praise>
    </exercise>
    <exercise id="count" input="number" goal="eaten" move="g2"
              position="fuva 0,0,0,3,0,0,2,0/0,0,0,2,0,0,0,0/0,0,0,0,0,0,3,0/0,1,0,0,0,0,0,0 s 0">
      <intro>You eat from an empty inner pit, if the facing inner pit has seeds.</intro>
      <task>If you play g2, how many seeds will you eat?</task>
      <hint>You take the outer pit along with the inner one.</hint>
      <praise facts="eaten=5">Yes, 5! Those seeds are out of the game.</praise>
    </exercise>
    <exercise id="relay" input="pit" goal="landing" move="f2" show="f2"
              position="fuva 0,0,0,0,0,2,0,0/0,0,0,2,0,0,0,0/0,0,0,1,0,2,0,0/0,0,0,0,0,0,0,0 s 0">
      <intro>In Fuva, a pit with seeds never eats: it makes a relay.</intro>
      <task>If you play f2, where will your turn end?</task>
      <hint>d2 has a seed, so count on from there.</hint>
      <praise>Yes! d2 was not empty, so you sowed on and ate nothing.</praise>
    </exercise>
    <exercise id="find" input="move" goal="eat"
              position="fuva 0,2,0,0,0,0,1,0/0,0,0,2,0,0,1,0/0,0,0,1,0,2,0,0/0,2,0,0,0,0,0,2 s 0">
      <intro>Look for an empty inner pit that faces seeds.</intro>
      <task>Find a move that eats.</task>
      <hint>Aim for g2.</hint>
      <praise>g2 was empty, so you ate!</praise>
    </exercise>
  </lesson>

  <lesson id="fuva-singles">
    <title>Single Seeds in Fuva</title>
    <exercise id="wait" input="pits" goal="playable" counts="no"
              position="fuva 0,2,0,0,0,2,0,0/0,0,0,0,0,0,0,0/0,0,1,0,0,2,0,0/0,3,0,0,1,0,0,0 s 0">
      <intro>While you have a pit with two or more seeds, single seeds wait.</intro>
      <task>Mark every pit that you can play.</task>
      <hint>Leave out the pits with one seed.</hint>
      <praise>Yes! The single seeds must wait.</praise>
    </exercise>
    <exercise id="step" input="pits" goal="playable" counts="no"
              position="fuva 0,2,0,0,0,2,0,0/0,0,0,0,0,0,0,0/0,1,1,0,0,1,0,0/0,0,1,1,0,0,0,0 s 0">
      <intro>With only single seeds, you move one into the next pit, if it is empty.</intro>
      <task>Mark every pit that you can play.</task>
      <hint>Leave out each seed that has a seed right after it.</hint>
      <praise facts="count playable=3">Yes, you have 3 moves to choose from.</praise>
    </exercise>
    <exercise id="guard" input="move" goal="safe" previews="yes"
              position="fuva 0,0,0,0,0,1,0,0/0,2,0,0,0,0,0,0/0,0,0,1,0,0,0,0/1,0,0,0,0,1,0,0 s 0">
      <intro>An eaten seed never comes back, so keep each one safe.</intro>
      <task>Find a move after which nothing of yours can be eaten.</task>
      <hint>Column d is in danger.</hint>
      <praise>Safe! Your seed stepped out of the way.</praise>
    </exercise>
    <exercise id="last" input="move" goal="win 1"
              position="fuva 0,0,1,0,0,0,0,0/0,0,1,0,0,0,0,0/0,0,0,1,0,0,1,0/1,0,0,0,0,0,0,0 s 0">
      <intro>You win Fuva when you have eaten all the other player’s seeds.</intro>
      <task>Win with one move.</task>
      <hint>A single seed can eat too.</hint>
      <praise>The other player has no seeds left, so you win!</praise>
    </exercise>
  </lesson>

  <lesson id="fuva-game">
    <title>A Game of Fuva</title>
    <exercise id="game" input="move" goal="beat 1" previews="yes"
              position="fuva 2,0,0,0,0,1,0,0/0,0,1,0,0,1,0,0/0,0,0,0,2,0,0,2/2,0,2,0,2,0,2,0 s 0">
      <intro>You win Fuva when you have eaten all the other player’s seeds.</intro>
      <task>Win the game.</task>
      <hint>Look for seeds in row 3.</hint>
      <praise>The other player has no seeds left, so you win!</praise>
    </exercise>
  </lesson>

  <recap>
    <point move="f2" show="d3 d4"
           position="fuva 0,0,0,1,0,2,0,0/0,0,0,2,0,0,0,0/0,0,0,0,0,2,0,0/0,2,0,0,0,0,0,0 s 0">
      You eat from an empty inner pit, if the facing inner pit has seeds.
    </point>
    <point>With only single seeds, you move one into the next pit, if it is empty.</point>
    <point>You win Fuva when you have eaten all the other player’s seeds.</point>
  </recap>
</chapter>
