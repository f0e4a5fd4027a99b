<?xml version="1.0" encoding="UTF-8"?>
<chapter id="counting">
  <title>Counting</title>

  <lesson id="pit-names">
    <title>Names of Pits</title>
    <exercise id="column" input="pits" goal="pits c1 c2 c3 c4"
              position="igisoro 0,2,0,0,0,0,0,0/0,0,0,0,3,0,0,0/0,0,3,0,0,0,0,0/0,0,0,0,0,2,0,0 s 0">
      <intro>Each letter names a column of four pits.</intro>
      <task>Mark the four pits of column c with pins, then choose “Check”.</task>
      <hint>Find the letter c at the edge of the board.</hint>
      <praise>Yes! A column crosses all four rows.</praise>
    </exercise>
    <exercise id="name" input="pit" goal="pits f1" show="c2"
              position="igisoro 0,2,0,0,0,0,0,0/0,0,0,0,3,0,0,0/0,0,3,0,0,0,0,0/0,0,0,0,0,2,0,0 s 0">
      <intro>The highlighted pit is c2: column c, row 2.</intro>
      <task>Now choose f1.</task>
      <hint>Find column f, then row 1.</hint>
      <praise>Yes! The letter comes first, then the row.</praise>
    </exercise>
    <exercise id="count" input="number" goal="seeds g2" counts="no"
              position="igisoro 0,2,0,0,0,0,0,0/0,0,0,0,0,0,4,0/0,3,0,0,0,1,5,0/0,0,0,0,0,0,2,0 s 0">
      <intro>The seeds are called inka, which means cows.</intro>
      <task>How many seeds are in g2?</task>
      <hint>Find column g, then row 2.</hint>
      <praise facts="seeds g2=5">Yes, g2 holds 5 seeds.</praise>
    </exercise>
    <exercise id="start" input="number" goal="own-seeds" counts="no"
              position="igisoro 0,0,0,0,0,0,0,0/4,4,4,4,4,4,4,4/4,4,4,4,4,4,4,4/0,0,0,0,0,0,0,0 s 0">
      <intro facts="seeds a2=4">A game starts with 4 seeds in each inner pit.</intro>
      <task>How many seeds are yours?</task>
      <hint>Count along your inner row in fours.</hint>
      <praise facts="own-seeds=32">Yes, 32! Playing this game is called kubuguza.</praise>
    </exercise>
  </lesson>

  <lesson id="corners">
    <title>Round the Corner</title>
    <exercise id="sow" input="sow" move="c2"
              position="igisoro 0,0,0,0,0,0,2,0/0,2,0,0,0,0,0,0/0,0,4,0,0,0,0,0/0,0,0,0,0,0,2,0 s 0">
      <intro>Row 2 is your inner row, and row 1 is your outer row.</intro>
      <task>Sow the seeds of c2, pit by pit.</task>
      <praise>You sowed one handful. That is called a lap.</praise>
    </exercise>
    <exercise id="last-seed" input="pit" goal="landing" move="g1" show="g1"
              position="igisoro 0,0,0,0,0,0,2,0/0,2,0,0,0,0,0,0/0,0,0,0,0,0,0,0/0,0,2,0,0,0,6,0 s 0">
      <intro>A lap does not stop at a corner.</intro>
      <task>Where will the last seed of the highlighted pit fall?</task>
      <hint>Count both pits at the corner: h1, then h2.</hint>
      <praise facts="seeds g1=6">Yes! 6 seeds go 6 pits.</praise>
    </exercise>
    <exercise id="aim" input="move" goal="land f2" show="f2"
              position="igisoro 0,0,0,0,0,0,2,0/0,2,0,0,0,0,0,0/0,2,0,0,2,0,0,0/0,0,0,0,6,0,0,0 s 0">
      <task>Choose a move whose last seed falls in f2.</task>
      <hint>Count one pit for each seed, starting with the next pit.</hint>
      <praise>Well counted!</praise>
    </exercise>
  </lesson>

  <lesson id="long-laps">
    <title>All the Way Round</title>
    <exercise id="watch" input="watch" move="c1" show="c1"
              position="igisoro 0,0,0,0,0,0,2,0/0,2,0,0,0,0,0,0/0,0,0,0,0,0,0,0/0,0,16,0,0,0,0,0 s 0">
      <intro facts="count own=16; seeds c1=16">Your ring has 16 pits, and c1 holds 16 seeds.</intro>
      <task>Watch the move from c1.</task>
      <praise>The last seed came home to c1. Even the starting pit gets a seed.</praise>
    </exercise>
    <exercise id="almost" input="pit" goal="landing" move="e2" show="e2"
              position="igisoro 0,0,0,0,0,0,2,0/0,2,0,0,0,0,0,0/0,0,0,0,15,0,0,0/0,0,0,0,0,0,0,0 s 0">
      <intro facts="seeds e2=15">This pit holds 15 seeds, one short of a full ring.</intro>
      <task>Where will the last seed of the highlighted pit fall?</task>
      <hint>Go all the way round, then one pit back.</hint>
      <praise>Yes, one pit before home.</praise>
    </exercise>
    <exercise id="beyond" input="pit" goal="landing 1" move="b1" show="b1"
              position="igisoro 0,0,0,0,0,0,2,0/0,2,0,0,0,0,0,0/0,0,0,0,0,0,0,0/0,18,0,0,0,0,0,0 s 0">
      <intro facts="seeds b1=18">These 18 seeds go round the ring, and further.</intro>
      <task>Where will the last seed of the highlighted pit fall?</task>
      <hint facts="count own=16">After 16 seeds you are back in b1.</hint>
      <praise>Yes, d1! It already had a seed, so a relay followed.</praise>
    </exercise>
  </lesson>

  <lesson id="stopping">
    <title>Stopping</title>
    <exercise id="find" input="move" goal="single-lap"
              position="igisoro 0,0,0,0,0,0,2,0/0,2,0,0,0,0,0,0/0,0,0,0,2,0,0,0/2,0,3,0,0,2,0,1 s 0">
      <intro>Your turn ends when the last seed falls in an empty pit.</intro>
      <task>Find a move that stops after one lap.</task>
      <hint>Count one pit for each seed, starting with the next pit.</hint>
      <praise>Yes, that pit was empty. Now the other player would move.</praise>
    </exercise>
    <exercise id="where" input="pit" goal="landing" move="c1" show="c1"
              position="igisoro 0,0,0,0,0,0,2,0/0,2,0,0,0,0,0,0/0,0,0,2,0,0,0,0/0,0,2,0,1,0,0,0 s 0">
      <task>If you play c1, where will your turn end?</task>
      <hint>The first lap ends in e1, where you lift two seeds.</hint>
      <praise>Yes, g1 was empty, so you stop there.</praise>
    </exercise>
    <exercise id="aim" input="move" goal="stop b2" show="b2"
              position="igisoro 0,0,0,0,0,0,2,0/0,2,0,0,0,0,0,0/0,0,0,0,2,0,2,0/0,3,0,0,0,2,0,0 s 0">
      <task>Find a move that stops in b2.</task>
      <hint>No pit reaches it in one lap, so look for a relay.</hint>
      <praise>Yes! A relay carries you further.</praise>
    </exercise>
  </lesson>

  <lesson id="counting-ahead">
    <title>Counting Ahead</title>
    <exercise id="two" input="pit" goal="landing" move="e1" show="e1"
              position="igisoro 0,0,0,0,0,0,2,0/0,2,0,0,0,0,0,0/0,0,0,0,0,0,1,0/0,2,0,0,3,0,0,3 s 0">
      <intro>Good players count before they lift.</intro>
      <task>If you play e1, where will your turn end?</task>
      <hint>Add your last seed to the pit, then count on from there.</hint>
      <praise facts="laps=2">Yes! You counted 2 laps ahead.</praise>
    </exercise>
    <exercise id="laps" input="number" goal="laps" move="a1" show="a1" counts="no"
              position="igisoro 0,0,0,0,0,0,2,0/0,2,0,0,0,0,0,0/0,0,0,2,0,0,0,0/2,0,1,0,2,0,0,0 s 0">
      <intro>One relay can lead to another.</intro>
      <task>If you play a1, how many laps will you sow?</task>
      <hint>Add your last seed to the pit, then count on from there.</hint>
      <praise facts="laps=3">Yes, 3 laps: from a1, from c1 and from e1.</praise>
    </exercise>
    <exercise id="three" input="pit" goal="landing" move="f2" show="f2"
              position="igisoro 0,0,0,0,0,0,2,0/0,2,0,0,0,0,0,0/3,0,0,2,0,2,0,0/0,0,0,0,0,0,2,0 s 0">
      <task>If you play f2, where will your turn end?</task>
      <hint>Add your last seed to the pit, then count on from there.</hint>
      <praise facts="laps=3">Yes! You counted 3 laps ahead.</praise>
    </exercise>
    <exercise id="far" input="move" goal="laps 3"
              position="igisoro 0,0,0,0,0,0,2,0/0,2,0,0,0,0,0,0/0,0,2,0,0,0,0,0/0,2,0,2,2,0,1,0 s 0">
      <task facts="aim=3">Find a move with 3 laps.</task>
      <hint>Try each pit in your head, one lap at a time.</hint>
      <praise>What a journey!</praise>
    </exercise>
  </lesson>

  <lesson id="counting-game">
    <title>Count and Win</title>
    <exercise id="game" input="move" goal="beat 1" previews="yes"
              position="igisoro 0,0,2,0,1,0,3,1/0,0,0,2,0,0,2,1/0,0,2,0,0,3,0,2/1,0,3,1,0,0,2,2 s 0">
      <intro>Good players count before they lift.</intro>
      <task>Win the game.</task>
      <hint>Look for two facing pits that both have seeds.</hint>
      <praise>You won! The other player has no pit with two seeds, and cannot move.</praise>
    </exercise>
  </lesson>

  <recap>
    <point>A pit’s name is its column’s letter, then its row’s number.</point>
    <point move="g1" show="d2"
           position="igisoro 0,0,0,0,0,0,2,0/0,2,0,0,0,0,0,0/0,0,0,0,0,0,0,0/0,0,0,0,0,0,6,0 s 0">
      Count one pit for each seed, starting with the next pit.
    </point>
    <point move="c1" show="g1"
           position="igisoro 0,0,0,0,0,0,2,0/0,2,0,0,0,0,0,0/0,0,0,0,0,0,0,0/0,0,2,0,1,0,0,0 s 0">
      Your turn ends when the last seed falls in an empty pit.
    </point>
  </recap>
</chapter>
