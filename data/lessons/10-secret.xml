<?xml version="1.0" encoding="UTF-8"?>
<chapter id="secret">
  <title>The Secret of Igisoro</title>

  <lesson id="first-player">
    <title>The First Player Can Win</title>
    <exercise id="start" input="move" goal="any" previews="yes"
              position="igisoro 0,0,0,0,0,0,0,0/4,4,4,4,4,4,4,4/4,4,4,4,4,4,4,4/0,0,0,0,0,0,0,0 s 0">
      <intro>From this board, the first player can always win.</intro>
      <task>You are first, so play any move.</task>
      <praise>Was that a winning move? A computer had to try millions of moves to find one.</praise>
    </exercise>
    <exercise id="replies" input="pits" goal="playable" counts="no"
              position="igisoro 0,0,1,1,0,2,0,2/4,4,4,4,4,0,5,1/0,6,1,6,6,0,0,4/2,2,2,1,1,1,0,0 s 0">
      <intro>To be sure to win, you need an answer to every move.</intro>
      <task>Mark every pit that you can play.</task>
      <hint>Leave out the pits with one seed.</hint>
      <praise>So many moves, and each leads to more! Nobody can remember all the answers.</praise>
    </exercise>
    <exercise id="kuvuna" input="move" goal="eat" previews="yes"
              position="igisoro 0,0,1,1,0,2,0,2/4,4,4,4,4,0,5,1/0,6,1,6,6,0,0,4/2,2,2,1,1,1,0,0 s 0">
      <intro>After kuvuna the board is new, so learned answers do not help.</intro>
      <task>Find a move that eats.</task>
      <hint>Your last seed must fall in d2.</hint>
      <praise>You found it by thinking! That is a good reason to open with kuvuna.</praise>
    </exercise>
  </lesson>

  <recap>
    <point position="igisoro 0,0,0,0,0,0,0,0/4,4,4,4,4,4,4,4/4,4,4,4,4,4,4,4/0,0,0,0,0,0,0,0 s 0">
      From this board, the first player can always win.
    </point>
    <point>Nobody can remember how, so both players still have a chance.</point>
    <point>Open with kuvuna, and nobody knows the board before the game.</point>
  </recap>
</chapter>
