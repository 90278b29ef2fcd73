<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="land" tilewidth="32" tileheight="32" tilecount="288" columns="16">
 <image source="land.png" width="512" height="576"/>
 <tile id="0">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,0 32,0 32,32 0,32"/></object>
  </objectgroup>
 </tile>
 <tile id="1">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,0 32,0 32,32 0,32"/></object>
  </objectgroup>
 </tile>
 <tile id="2">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,0 32,0 32,32 0,32"/></object>
  </objectgroup>
 </tile>
 <tile id="3">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,0 32,0 32,32 0,32"/></object>
  </objectgroup>
 </tile>
 <tile id="4">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,0 32,0 32,32 0,32"/></object>
  </objectgroup>
 </tile>
 <tile id="5">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,0 32,0 32,32 0,32"/></object>
  </objectgroup>
 </tile>
 <tile id="6">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,0 32,0 32,32 0,32"/></object>
  </objectgroup>
 </tile>
 <tile id="7">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><properties><property name="solid" value="top"/></properties><polygon points="0,0 32,0 32,12 0,12"/></object>
  </objectgroup>
 </tile>
 <tile id="16">
  <animation>
   <frame tileid="16" duration="180"/>
   <frame tileid="17" duration="180"/>
   <frame tileid="18" duration="180"/>
   <frame tileid="19" duration="180"/>
  </animation>
 </tile>
 <tile id="21">
  <animation>
   <frame tileid="21" duration="140"/>
   <frame tileid="22" duration="140"/>
   <frame tileid="23" duration="140"/>
   <frame tileid="24" duration="140"/>
  </animation>
 </tile>
 <tile id="36">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,32 16,26 32,20.3 32,32"/></object>
  </objectgroup>
 </tile>
 <tile id="37">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,20.3 16,14.8 32,10 32,32 0,32"/></object>
  </objectgroup>
 </tile>
 <tile id="38">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,10 16,5.9 32,2.8 32,32 0,32"/></object>
  </objectgroup>
 </tile>
 <tile id="39">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,2.8 16,0.7 32,0 32,32 0,32"/></object>
  </objectgroup>
 </tile>
 <tile id="48">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,32 16,31.3 32,29.3 32,32"/></object>
  </objectgroup>
 </tile>
 <tile id="49">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,29.3 16,26.1 32,22 32,32 0,32"/></object>
  </objectgroup>
 </tile>
 <tile id="50">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,22 16,17.2 32,11.8 32,32 0,32"/></object>
  </objectgroup>
 </tile>
 <tile id="51">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,11.8 16,6 32,0 32,32 0,32"/></object>
  </objectgroup>
 </tile>
 <tile id="52">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,0 32,0 32,32 0,32"/></object>
  </objectgroup>
 </tile>
 <tile id="53">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,32 0,0 32,0 32,32"/></object>
  </objectgroup>
 </tile>
 <tile id="54">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,32 0,0 32,0 32,32"/></object>
  </objectgroup>
 </tile>
 <tile id="55">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="32,0 32,32 0,32 0,0"/></object>
  </objectgroup>
 </tile>
 <tile id="64">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,0 32,0 32,32 0,32"/></object>
  </objectgroup>
 </tile>
 <tile id="65">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="32,32 0,32 0,0 32,0"/></object>
  </objectgroup>
 </tile>
 <tile id="66">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="32,32 0,32 0,0 32,0"/></object>
  </objectgroup>
 </tile>
 <tile id="67">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="32,32 0,32 0,0 32,0"/></object>
  </objectgroup>
 </tile>
 <tile id="68">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="32,32 0,32 0,0 32,0"/></object>
  </objectgroup>
 </tile>
 <tile id="69">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="32,32 0,32 0,0 32,0"/></object>
  </objectgroup>
 </tile>
 <tile id="70">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="32,32 0,32 0,0 32,0"/></object>
  </objectgroup>
 </tile>
 <tile id="71">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="32,0 32,32 0,32 0,0"/></object>
  </objectgroup>
 </tile>
 <tile id="40">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,32 16,24 32,16 32,32"/></object>
  </objectgroup>
 </tile>
 <tile id="41">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,16 16,8 32,0 32,32 0,32"/></object>
  </objectgroup>
 </tile>
 <tile id="56">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,0 32,0 32,32 0,32"/></object>
  </objectgroup>
 </tile>
 <tile id="57">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="32,0 32,32 0,32 0,0"/></object>
  </objectgroup>
 </tile>
 <tile id="42">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,32 16,16 32,0 32,32"/></object>
  </objectgroup>
 </tile>
 <tile id="58">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,0 32,0 32,32 0,32"/></object>
  </objectgroup>
 </tile>
 <tile id="89">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="32,32 32,21.9 28.3,24.1 21.6,28.8 17.6,32"/></object>
  </objectgroup>
 </tile>
 <tile id="90">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="32,32 32,8.2 29.3,9 22.9,11 16.3,13.5 9.7,16.5 3,20.1 0,21.9 0,32"/></object>
  </objectgroup>
 </tile>
 <tile id="91">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="32,32 32,4 26.7,4.1 21.2,4.5 15.5,5.1 9.6,6 3.5,7.3 0,8.2 0,32"/></object>
  </objectgroup>
 </tile>
 <tile id="92">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,32 0,4 5.3,4.1 10.8,4.5 16.5,5.1 22.4,6 28.5,7.3 32,8.2 32,32"/></object>
  </objectgroup>
 </tile>
 <tile id="93">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,32 0,8.2 2.7,9 9.1,11 15.7,13.5 22.3,16.5 29,20.1 32,21.9 32,32"/></object>
  </objectgroup>
 </tile>
 <tile id="94">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,32 0,21.9 3.7,24.1 10.4,28.8 14.4,32"/></object>
  </objectgroup>
 </tile>
 <tile id="104">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="32,32 32,17.6 28.8,21.6 23.4,29.3 21.9,32"/></object>
  </objectgroup>
 </tile>
 <tile id="105">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="24.5,32 28.4,27.8 32,24.5 32,0 17.6,0 15.1,2.1 8.7,8 2.6,14.5 0,17.6 0,32"/></object>
  </objectgroup>
 </tile>
 <tile id="106">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,24.5 1.3,23.3 6.4,19.2 11.6,15.6 16.7,12.4 21.9,9.7 27.1,7.4 32,5.5 32,0 0,0"/></object>
  </objectgroup>
 </tile>
 <tile id="107">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,5.5 0.1,5.4 5.1,3.8 10,2.6 14.7,1.6 19.3,0.8 23.7,0.4 27.9,0.1 32,0 0,0"/></object>
  </objectgroup>
 </tile>
 <tile id="108">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="32,5.5 31.9,5.4 26.9,3.8 22,2.6 17.3,1.6 12.7,0.8 8.3,0.4 4.1,0.1 0,0 32,0"/></object>
  </objectgroup>
 </tile>
 <tile id="109">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="32,24.5 30.7,23.3 25.6,19.2 20.4,15.6 15.3,12.4 10.1,9.7 4.9,7.4 0,5.5 0,0 32,0"/></object>
  </objectgroup>
 </tile>
 <tile id="110">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="7.5,32 3.6,27.8 0,24.5 0,0 14.4,0 16.9,2.1 23.3,8 29.4,14.5 32,17.6 32,32"/></object>
  </objectgroup>
 </tile>
 <tile id="111">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,32 0,17.6 3.2,21.6 8.6,29.3 10.1,32"/></object>
  </objectgroup>
 </tile>
 <tile id="120">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="32,32 32,0 21.9,0 18.6,5.6 14.3,14.5 10.7,23.8 8.3,32"/></object>
  </objectgroup>
 </tile>
 <tile id="121">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="5.5,32 8,25.7 11.3,18.8 15.1,12.4 19.2,6.4 23.7,0.9 24.5,0 0,0 0,32"/></object>
  </objectgroup>
 </tile>
 <tile id="126">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="26.5,32 24,25.7 20.7,18.8 16.9,12.4 12.8,6.4 8.3,0.9 7.5,0 32,0 32,32"/></object>
  </objectgroup>
 </tile>
 <tile id="127">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,32 0,0 10.1,0 13.4,5.6 17.7,14.5 21.3,23.8 23.7,32"/></object>
  </objectgroup>
 </tile>
 <tile id="136">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="32,32 32,0 8.3,0 7.8,1.5 5.7,11.5 4.4,21.7 4,32"/></object>
  </objectgroup>
 </tile>
 <tile id="137">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,32 0.3,24 1.3,16.1 3,8.4 5.2,0.9 5.5,0 0,0"/></object>
  </objectgroup>
 </tile>
 <tile id="142">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="32,32 31.7,24 30.7,16.1 29,8.4 26.8,0.9 26.5,0 32,0"/></object>
  </objectgroup>
 </tile>
 <tile id="143">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,32 0,0 23.7,0 24.2,1.5 26.3,11.5 27.6,21.7 28,32"/></object>
  </objectgroup>
 </tile>
 <tile id="152">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><properties><property name="path" value="2"/></properties><polygon points="32,0 32,32 4,32 4,0"/></object>
  </objectgroup>
 </tile>
 <tile id="153">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><properties><property name="path" value="2"/></properties><polygon points="0,0 0.3,8 1.3,15.9 3,23.6 5.2,31.1 5.5,32 0,32"/></object>
  </objectgroup>
 </tile>
 <tile id="158">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><properties><property name="path" value="1"/></properties><polygon points="32,0 31.7,8 30.7,15.9 29,23.6 26.8,31.1 26.5,32 32,32"/></object>
  </objectgroup>
 </tile>
 <tile id="159">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><properties><property name="path" value="1"/></properties><polygon points="0,0 0,32 28,32 28,0"/></object>
  </objectgroup>
 </tile>
 <tile id="168">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><properties><property name="path" value="2"/></properties><polygon points="4,32 4,0 32,0 32,32"/></object>
  </objectgroup>
 </tile>
 <tile id="169">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><properties><property name="path" value="2"/></properties><polygon points="5.5,0 8,6.3 11.3,13.2 15.1,19.6 19.2,25.6 23.7,31.1 24.5,32 0,32 0,0"/></object>
  </objectgroup>
 </tile>
 <tile id="174">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><properties><property name="path" value="1"/></properties><polygon points="26.5,0 24,6.3 20.7,13.2 16.9,19.6 12.8,25.6 8.3,31.1 7.5,32 32,32 32,0"/></object>
  </objectgroup>
 </tile>
 <tile id="175">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><properties><property name="path" value="1"/></properties><polygon points="0,0 0,32 28,32 28,0"/></object>
  </objectgroup>
 </tile>
 <tile id="184">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><properties><property name="path" value="2"/></properties><polygon points="32,32 4,32 4,0 32,0"/></object>
  </objectgroup>
 </tile>
 <tile id="185">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><properties><property name="path" value="2"/></properties><polygon points="24.5,0 28.4,4.2 32,7.5 32,32 0,32 0,0"/></object>
  </objectgroup>
 </tile>
 <tile id="186">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><properties><property name="path" value="2"/></properties><polygon points="0,7.5 1.3,8.7 6.4,12.8 11.6,16.4 16.7,19.6 21.9,22.3 27.1,24.6 32,26.5 32,32 0,32"/></object>
  </objectgroup>
 </tile>
 <tile id="187">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><properties><property name="path" value="2"/></properties><polygon points="0,26.5 0.1,26.6 5.1,28.2 10,29.4 14.7,30.4 19.3,31.2 23.7,31.6 27.9,31.9 32,32 0,32"/></object>
  </objectgroup>
 </tile>
 <tile id="188">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><properties><property name="path" value="1"/></properties><polygon points="32,26.5 31.9,26.6 26.9,28.2 22,29.4 17.3,30.4 12.7,31.2 8.3,31.6 4.1,31.9 0,32 32,32"/></object>
  </objectgroup>
 </tile>
 <tile id="189">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><properties><property name="path" value="1"/></properties><polygon points="32,7.5 30.7,8.7 25.6,12.8 20.4,16.4 15.3,19.6 10.1,22.3 4.9,24.6 0,26.5 0,32 32,32"/></object>
  </objectgroup>
 </tile>
 <tile id="190">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><properties><property name="path" value="1"/></properties><polygon points="7.5,0 3.6,4.2 0,7.5 0,32 32,32 32,0"/></object>
  </objectgroup>
 </tile>
 <tile id="191">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><properties><property name="path" value="1"/></properties><polygon points="0,0 0,32 28,32 28,0"/></object>
  </objectgroup>
 </tile>
 <tile id="216">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="23.7,32 32,27.6 32,32"/></object>
  </objectgroup>
 </tile>
 <tile id="217">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,27.6 16,20 32,13.3 32,32 0,32"/></object>
  </objectgroup>
 </tile>
 <tile id="218">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,13.3 16,7.8 32,3.6 32,32 0,32"/></object>
  </objectgroup>
 </tile>
 <tile id="219">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,3.6 16,0.9 32,0 32,32 0,32"/></object>
  </objectgroup>
 </tile>
 <tile id="231">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,32 16,22.4 32,13.1 32,32"/></object>
  </objectgroup>
 </tile>
 <tile id="232">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,13.1 16,4.1 23.7,0 32,0 32,32 0,32"/></object>
  </objectgroup>
 </tile>
 <tile id="233">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,32 0,0 32,0 32,32"/></object>
  </objectgroup>
 </tile>
 <tile id="234">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,32 0,0 32,0 32,32"/></object>
  </objectgroup>
 </tile>
 <tile id="235">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="32,0 32,32 0,32 0,0"/></object>
  </objectgroup>
 </tile>
 <tile id="245">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="8.3,32 16,27.9 32,18.9 32,32"/></object>
  </objectgroup>
 </tile>
 <tile id="246">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,18.9 16,9.6 32,0 32,32 0,32"/></object>
  </objectgroup>
 </tile>
 <tile id="247">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,0 32,0 32,32 0,32"/></object>
  </objectgroup>
 </tile>
 <tile id="248">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,32 0,0 32,0 32,32"/></object>
  </objectgroup>
 </tile>
 <tile id="249">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,32 0,0 32,0 32,32"/></object>
  </objectgroup>
 </tile>
 <tile id="250">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,32 0,0 32,0 32,32"/></object>
  </objectgroup>
 </tile>
 <tile id="251">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="32,0 32,32 0,32 0,0"/></object>
  </objectgroup>
 </tile>
 <tile id="258">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,32 16,31.1 32,28.4 32,32"/></object>
  </objectgroup>
 </tile>
 <tile id="259">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,28.4 16,24.2 32,18.7 32,32 0,32"/></object>
  </objectgroup>
 </tile>
 <tile id="260">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,18.7 16,12 32,4.4 32,32 0,32"/></object>
  </objectgroup>
 </tile>
 <tile id="261">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,4.4 8.3,0 32,0 32,32 0,32"/></object>
  </objectgroup>
 </tile>
 <tile id="262">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,32 0,0 32,0 32,32"/></object>
  </objectgroup>
 </tile>
 <tile id="263">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,32 0,0 32,0 32,32"/></object>
  </objectgroup>
 </tile>
 <tile id="264">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,32 0,0 32,0 32,32"/></object>
  </objectgroup>
 </tile>
 <tile id="265">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,32 0,0 32,0 32,32"/></object>
  </objectgroup>
 </tile>
 <tile id="266">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,32 0,0 32,0 32,32"/></object>
  </objectgroup>
 </tile>
 <tile id="267">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="32,0 32,32 0,32 0,0"/></object>
  </objectgroup>
 </tile>
 <tile id="274">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="0,0 32,0 32,32 0,32"/></object>
  </objectgroup>
 </tile>
 <tile id="275">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="32,32 0,32 0,0 32,0"/></object>
  </objectgroup>
 </tile>
 <tile id="276">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="32,32 0,32 0,0 32,0"/></object>
  </objectgroup>
 </tile>
 <tile id="277">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="32,32 0,32 0,0 32,0"/></object>
  </objectgroup>
 </tile>
 <tile id="278">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="32,32 0,32 0,0 32,0"/></object>
  </objectgroup>
 </tile>
 <tile id="279">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="32,32 0,32 0,0 32,0"/></object>
  </objectgroup>
 </tile>
 <tile id="280">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="32,32 0,32 0,0 32,0"/></object>
  </objectgroup>
 </tile>
 <tile id="281">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="32,32 0,32 0,0 32,0"/></object>
  </objectgroup>
 </tile>
 <tile id="282">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="32,32 0,32 0,0 32,0"/></object>
  </objectgroup>
 </tile>
 <tile id="283">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0"><polygon points="32,0 32,32 0,32 0,0"/></object>
  </objectgroup>
 </tile>
</tileset>
