<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>BuiltSubmission</name>
    <message numerus="yes">
        <source>It was still running after %n second(s).</source>
        <translation>
            <numerusform>It was still running after %n second.</numerusform>
            <numerusform>It was still running after %n seconds.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CallTree</name>
    <message numerus="yes">
        <source>%1 outer call(s)</source>
        <translation>
            <numerusform>%1 outer call</numerusform>
            <numerusform>%1 outer calls</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ChangeCaptions</name>
    <message numerus="yes">
        <source>%1 changes in %2 place(s)</source>
        <translation>
            <numerusform>%1 changes in %2 place</numerusform>
            <numerusform>%1 changes in %2 places</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CountText</name>
    <message numerus="yes">
        <source>%1 call(s)</source>
        <translation>
            <numerusform>%1 call</numerusform>
            <numerusform>%1 calls</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 move(s)</source>
        <translation>
            <numerusform>%1 move</numerusform>
            <numerusform>%1 moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>EndingCaptions</name>
    <message numerus="yes">
        <source>%1 of them had the arguments of an earlier call.</source>
        <translation>
            <numerusform>%1 of them had the arguments of an earlier call.</numerusform>
            <numerusform>%1 of them had the arguments of an earlier call.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of them used a remembered result.</source>
        <translation>
            <numerusform>%1 of them used a remembered result.</numerusform>
            <numerusform>%1 of them used a remembered result.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FaultCaptionText</name>
    <message numerus="yes">
        <source>It has only %1 byte(s). Check the size that malloc is given.</source>
        <translation>
            <numerusform>It has only %1 byte. Check the size that malloc is given.</numerusform>
            <numerusform>It has only %1 bytes. Check the size that malloc is given.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FractalCaptions</name>
    <message numerus="yes">
        <source>%1 piece(s) took %2, the first call included.</source>
        <translation>
            <numerusform>%1 piece took %2, the first call included.</numerusform>
            <numerusform>%1 pieces took %2, the first call included.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FractalRun</name>
    <message numerus="yes">
        <source>%1 piece(s) of the line are final.</source>
        <translation>
            <numerusform>%1 piece of the line is final.</numerusform>
            <numerusform>%1 pieces of the line are final.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Growth</name>
    <message numerus="yes">
        <source>about %1 year(s)</source>
        <translation>
            <numerusform>about %1 year</numerusform>
            <numerusform>about %1 years</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %n day(s)</source>
        <translation>
            <numerusform>about %n day</numerusform>
            <numerusform>about %n days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %n hour(s)</source>
        <translation>
            <numerusform>about %n hour</numerusform>
            <numerusform>about %n hours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %n minute(s)</source>
        <translation>
            <numerusform>about %n minute</numerusform>
            <numerusform>about %n minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n second</numerusform>
            <numerusform>%n seconds</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HandRun</name>
    <message numerus="yes">
        <source>Your turn: bring %n disc(s) to C</source>
        <translation>
            <numerusform>Your turn: bring %n disc to C</numerusform>
            <numerusform>Your turn: bring %n discs to C</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ProgramRun</name>
    <message numerus="yes">
        <source>%1 piece(s) of the line are final.</source>
        <translation>
            <numerusform>%1 piece of the line is final.</numerusform>
            <numerusform>%1 pieces of the line are final.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The turtle has drawn %1 stroke(s).</source>
        <translation>
            <numerusform>The turtle has drawn %1 stroke.</numerusform>
            <numerusform>The turtle has drawn %1 strokes.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Round</name>
    <message numerus="yes">
        <source>%n question(s) got no answer.</source>
        <translation>
            <numerusform>%n question got no answer.</numerusform>
            <numerusform>%n questions got no answer.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Missed %n time(s): %1</source>
        <translation>
            <numerusform>Missed %n time: %1</numerusform>
            <numerusform>Missed %n times: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Storyboard</name>
    <message numerus="yes">
        <source>%1 line(s)</source>
        <translation>
            <numerusform>%1 line</numerusform>
            <numerusform>%1 lines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 frame(s), %2 s</source>
        <translation>
            <numerusform>%1 frame, %2 s</numerusform>
            <numerusform>%1 frames, %2 s</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 page(s)</source>
        <translation>
            <numerusform>%1 page</numerusform>
            <numerusform>%1 pages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 picture(s)</source>
        <translation>
            <numerusform>%1 picture</numerusform>
            <numerusform>%1 pictures</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 slide(s)</source>
        <translation>
            <numerusform>%1 slide</numerusform>
            <numerusform>%1 slides</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TowerCaptions</name>
    <message numerus="yes">
        <source>Bring %n disc(s) from A to C</source>
        <translation>
            <numerusform>Bring %n disc from A to C</numerusform>
            <numerusform>Bring %n discs from A to C</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>promises to bring disc(s) %1 from %2 to %3</source>
        <translation>
            <numerusform>promises to bring disc %1 from %2 to %3</numerusform>
            <numerusform>promises to bring discs %1 from %2 to %3</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Disc %1 cannot move while disc(s) %2 lie on it.</source>
        <translation>
            <numerusform>Disc %1 cannot move while disc %2 lies on it.</numerusform>
            <numerusform>Disc %1 cannot move while discs %2 lie on it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Disc(s) %1 must go to %2 first, to free disc %3.</source>
        <translation>
            <numerusform>Disc %1 must go to %2 first, to free disc %3.</numerusform>
            <numerusform>Discs %1 must go to %2 first, to free disc %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Disc %3 is in place, so disc(s) %1 can follow it to %2.</source>
        <translation>
            <numerusform>Disc %3 is in place, so disc %1 can follow it to %2.</numerusform>
            <numerusform>Disc %3 is in place, so discs %1 can follow it to %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Disc(s) %1 must go back to %2, to clear the way for disc %3.</source>
        <translation>
            <numerusform>Disc %1 must go back to %2, to clear the way for disc %3.</numerusform>
            <numerusform>Discs %1 must go back to %2, to clear the way for disc %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Disc(s) %1 are out of the way on %2, so this call can move its own largest disc.</source>
        <translation>
            <numerusform>Disc %1 is out of the way on %2, so this call can move its own largest disc.</numerusform>
            <numerusform>Discs %1 are out of the way on %2, so this call can move its own largest disc.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Disc(s) %1 are on %2 as promised, so its caller finishes line %4 and goes on at line %3.</source>
        <translation>
            <numerusform>Disc %1 is on %2 as promised, so its caller finishes line %4 and goes on at line %3.</numerusform>
            <numerusform>Discs %1 are on %2 as promised, so its caller finishes line %4 and goes on at line %3.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TowerJudgeText</name>
    <message numerus="yes">
        <source>It solved the puzzle for %n disc(s) instead. It must use the number that it is given.</source>
        <translation>
            <numerusform>It solved the puzzle for %n disc instead. It must use the number that it is given.</numerusform>
            <numerusform>It solved the puzzle for %n discs instead. It must use the number that it is given.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With %n disc(s): %1</source>
        <translation>
            <numerusform>With %n disc: %1</numerusform>
            <numerusform>With %n discs: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message numerus="yes">
        <source>This run gives only %n different question(s). Ask for fewer, or choose a larger input.</source>
        <translation>
            <numerusform>This run gives only %n different question. Ask for fewer, or choose a larger input.</numerusform>
            <numerusform>This run gives only %n different questions. Ask for fewer, or choose a larger input.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rlab::ExportDialog</name>
    <message numerus="yes">
        <source>%1 and %n more file(s) of that series exist. Replace them all?</source>
        <translation>
            <numerusform>%1 and %n more file of that series exist. Replace them all?</numerusform>
            <numerusform>%1 and %n more files of that series exist. Replace them all?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rlab::PdfJob</name>
    <message numerus="yes">
        <source>%1 (%n page(s))</source>
        <translation>
            <numerusform>%1 (%n page)</numerusform>
            <numerusform>%1 (%n pages)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rlab::StackPane</name>
    <message numerus="yes">
        <source>Call stack, above %1 outer call(s)</source>
        <translation>
            <numerusform>Call stack, above %1 outer call</numerusform>
            <numerusform>Call stack, above %1 outer calls</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rlab::WorksheetDialog</name>
    <message numerus="yes">
        <source>A sheet has %n page(s).</source>
        <translation>
            <numerusform>A sheet has %n page.</numerusform>
            <numerusform>A sheet has %n pages.</numerusform>
        </translation>
    </message>
</context>
</TS>
