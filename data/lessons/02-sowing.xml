<?xml version="1.0" encoding="UTF-8"?>
<chapter id="sowing">
  <title>Sowing</title>

  <lesson id="one-lap">
    <title>One Lap</title>
    <exercise id="watch" input="watch" move="b1" show="b1"
              position="igisoro 0,0,0,0,0,0,2,0/0,2,0,0,0,0,0,0/0,0,0,0,0,0,2,0/0,3,0,0,0,0,0,0 s 0">
      <intro>To move, lift all the seeds of a pit: guterura.</intro>
      <task>Choose “Show Me”, and see where they go.</task>
      <praise>One seed fell into each pit that follows. This is sowing: gutera.</praise>
    </exercise>
    <exercise id="sow" input="sow" move="c1"
              position="igisoro 0,0,0,0,0,0,2,0/0,2,0,0,0,0,0,0/0,0,2,0,0,0,0,0/0,0,4,0,0,0,0,0 s 0">
      <intro>You have lifted the seeds of c1.</intro>
      <task>Choose the pit for each seed, following the arrows.</task>
      <praise>You sowed one handful. That is called a lap.</praise>
    </exercise>
    <exercise id="last-seed" input="pit" goal="landing" move="f2" show="f2"
              position="igisoro 0,0,0,0,0,0,2,0/0,2,0,0,0,0,0,0/0,0,0,0,0,3,0,0/0,2,0,0,0,0,0,0 s 0">
      <intro>The last seed is the one that matters.</intro>
      <task>Where will the last seed of the highlighted pit fall?</task>
      <hint>Count one pit for each seed, starting with the next pit.</hint>
      <praise facts="seeds f2=3">Yes! 3 seeds go 3 pits.</praise>
    </exercise>
    <exercise id="aim" input="move" goal="land f1" show="f1" previews="yes"
              position="igisoro 0,0,0,0,0,0,2,0/0,2,0,0,0,0,0,0/0,0,0,3,0,0,2,0/0,4,0,0,0,0,0,0 s 0">
      <intro>Choose one of your pits, and its seeds are sown for you.</intro>
      <task>Make the last seed fall in f1.</task>
      <hint>Count one pit for each seed, starting with the next pit.</hint>
      <praise>You made your first move!</praise>
    </exercise>
  </lesson>

  <lesson id="corners">
    <title>Round the Corner</title>
    <exercise id="watch" input="watch" move="f1" show="f1"
              position="igisoro 0,0,0,0,0,0,2,0/0,2,0,0,0,0,0,0/0,2,0,0,0,0,0,0/0,0,0,0,0,5,0,0 s 0">
      <intro>A lap does not stop at a corner.</intro>
      <task>Watch the move from f1.</task>
      <praise>The seeds turned the corner into your inner row.</praise>
    </exercise>
    <exercise id="sow" input="sow" move="c2"
              position="igisoro 0,0,0,0,0,0,2,0/0,2,0,0,0,0,0,0/0,0,4,0,0,0,0,0/0,0,0,0,0,0,2,0 s 0">
      <intro>Now take the other corner yourself.</intro>
      <task>Sow the seeds of c2, pit by pit.</task>
      <praise>Round you go, and no pit is skipped!</praise>
    </exercise>
    <exercise id="last-seed" input="pit" goal="landing" move="g1" show="g1"
              position="igisoro 0,0,0,0,0,0,2,0/0,2,0,0,0,0,0,0/0,0,0,0,0,0,0,0/0,0,2,0,0,0,6,0 s 0">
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

  <lesson id="single-seeds">
    <title>A Single Seed</title>
    <exercise id="choose" input="pit" goal="playable"
              position="igisoro 0,0,0,0,0,0,2,0/0,2,0,0,0,0,0,0/0,0,0,2,0,0,1,0/0,1,0,0,1,0,0,0 s 0">
      <intro>You need two or more seeds in a pit to sow them.</intro>
      <task>Choose a pit that you can play.</task>
      <praise>Yes! A single seed has to wait for company.</praise>
    </exercise>
    <exercise id="mark" input="pits" goal="playable"
              position="igisoro 0,0,0,0,0,0,2,0/0,2,0,0,0,0,0,0/0,4,0,0,1,0,2,0/1,0,3,0,0,1,0,0 s 0">
      <task>Mark every pit that you can play.</task>
      <hint>Leave out empty pits and single seeds.</hint>
      <praise facts="count playable=3">Yes, you have 3 moves to choose from.</praise>
    </exercise>
    <exercise id="aim" input="move" goal="land e1" show="e1"
              position="igisoro 0,0,0,0,0,0,2,0/0,2,0,0,0,0,0,0/0,0,0,0,0,0,2,0/0,3,0,1,0,0,0,0 s 0">
      <intro>The seed in d1 is close, but it cannot move alone.</intro>
      <task>Choose a move whose last seed falls in e1.</task>
      <hint>Count one pit for each seed, starting with the next pit.</hint>
      <praise>Yes! Now d1 has two seeds, so it can move again.</praise>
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
      <praise>Yes, d1, and then the sowing went on! The next lesson shows why.</praise>
    </exercise>
  </lesson>
</chapter>
