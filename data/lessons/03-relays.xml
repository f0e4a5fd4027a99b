<?xml version="1.0" encoding="UTF-8"?>
<chapter id="relays">
  <title>Relays</title>

  <lesson id="going-on">
    <title>Going On</title>
    <exercise id="watch" input="watch" move="b1" show="d1"
              position="igisoro 0,0,0,0,0,0,2,0/0,2,0,0,0,0,0,0/0,0,2,0,0,0,0,0/0,2,0,2,0,0,0,0 s 0">
      <intro>This time the last seed falls in a pit that has seeds.</intro>
      <task>Watch the move from b1.</task>
      <praise>You lift them all and sow another lap. This is a relay.</praise>
    </exercise>
    <exercise id="sow" input="sow" move="g2"
              position="igisoro 0,0,0,0,0,0,2,0/0,2,0,0,0,0,0,0/0,0,0,0,3,0,2,0/0,0,0,2,0,0,0,0 s 0">
      <intro>In a relay, your last seed is lifted with the others.</intro>
      <task>Sow the seeds of g2, pit by pit.</task>
      <praise facts="laps=2">One move, 2 laps!</praise>
    </exercise>
    <exercise id="find" input="move" goal="laps 2" previews="yes"
              position="igisoro 0,0,0,0,0,0,2,0/0,2,0,0,0,0,0,0/0,0,0,2,0,0,0,0/2,0,0,0,2,0,1,0 s 0">
      <intro>Even a single seed is enough for a relay.</intro>
      <task>Find a move that makes a relay.</task>
      <hint>Make your last seed fall in a pit that has seeds.</hint>
      <praise>Yes! Your last seed met another, and both went on.</praise>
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
    <exercise id="laps" input="number" goal="laps" move="a1" show="a1"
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
      <praise>What a journey! You are ready to learn how to eat.</praise>
    </exercise>
  </lesson>
</chapter>
