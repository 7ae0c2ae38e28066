<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Recursion Lab</source>
        <translation>Über Recursion Lab</translation>
    </message>
    <message>
        <source>Recursion Lab</source>
        <translation>Recursion Lab</translation>
    </message>
    <message>
        <source>Say what a function promises, trust that promise at each recursive call, and see how it is kept.</source>
        <translation>Sage, was eine Funktion verspricht, vertraue bei jedem rekursiven Aufruf darauf, und sieh zu, wie sie es hält.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. Qt is used under the LGPL, version 3. German, Spanish and Chinese are model-translated.</source>
        <translation>Freie Software unter der MIT-Lizenz. Qt wird unter der LGPL, Version 3, verwendet. Deutsch, Spanisch und Chinesisch sind von einem Modell übersetzt.</translation>
    </message>
</context>
<context>
    <name>ApplicationText</name>
    <message>
        <source>The window cannot open, because there is no display. Start it from a desktop, or use a command that needs none: see recursion-lab --help.</source>
        <translation>Das Fenster kann nicht öffnen, weil es keine Anzeige gibt. Starte es von einem Desktop, oder nimm einen Befehl, der keine braucht: siehe recursion-lab --help.</translation>
    </message>
</context>
<context>
    <name>Backend</name>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
</context>
<context>
    <name>BeamerText</name>
    <message>
        <source>LaTeX cannot use this file name. Use only letters, digits, single spaces and _ . + ( ) -</source>
        <translation>LaTeX kann diesen Dateinamen nicht verwenden. Nimm nur Buchstaben, Ziffern, einzelne Leerzeichen und _ . + ( ) -</translation>
    </message>
    <message>
        <source>In the preamble:</source>
        <translation>In der Präambel:</translation>
    </message>
</context>
<context>
    <name>BrokenFractalSnapshot</name>
    <message>
        <source>The base case is switched off</source>
        <translation>Der Basisfall ist abgeschaltet</translation>
    </message>
    <message>
        <source>What will go wrong, and when? Step through it and see.</source>
        <translation>Was geht schief, und wann? Geh es durch und sieh nach.</translation>
    </message>
    <message>
        <source>Stopped at depth %1: no call will ever return</source>
        <translation>Bei Tiefe %1 angehalten: Kein Aufruf kehrt je zurück</translation>
    </message>
    <message>
        <source>The width is down to %1, nothing is printed, and no right half has begun. With no base case, a real program goes on until its stack overflows.</source>
        <translation>Die Breite ist nur noch %1, nichts ist ausgegeben, und keine rechte Hälfte hat begonnen. Ohne Basisfall läuft ein echtes Programm, bis sein Stapel überläuft.</translation>
    </message>
    <message>
        <source>Its width, %1, is narrow enough, but no line tests it.</source>
        <translation>Seine Breite, %1, ist schmal genug, aber keine Zeile prüft das.</translation>
    </message>
</context>
<context>
    <name>BrokenTowerSnapshot</name>
    <message>
        <source>is asked for %1 discs, which makes no sense</source>
        <translation>soll %1 Scheiben bewegen, was keinen Sinn ergibt</translation>
    </message>
    <message>
        <source>The base case is switched off</source>
        <translation>Der Basisfall ist abgeschaltet</translation>
    </message>
    <message>
        <source>Two arguments are swapped on line %1</source>
        <translation>In Zeile %1 sind zwei Argumente vertauscht</translation>
    </message>
    <message>
        <source>What will go wrong, and when? Step through it and see.</source>
        <translation>Was geht schief, und wann? Geh es durch und sieh nach.</translation>
    </message>
    <message>
        <source>n is %1, but no line tests it, so the calls go on.</source>
        <translation>n ist %1, aber keine Zeile prüft das, also gehen die Aufrufe weiter.</translation>
    </message>
    <message>
        <source>This is the broken line. Is that really the call that is needed here?</source>
        <translation>Das ist die kaputte Zeile. Ist das wirklich der Aufruf, der hier gebraucht wird?</translation>
    </message>
    <message>
        <source>Line %1 sent the smaller discs to dst, not to the spare peg, so now they are in the way.</source>
        <translation>Zeile %1 hat die kleineren Scheiben nach dst geschickt, wo sie im Weg sind, und nicht auf den Hilfsstab.</translation>
    </message>
    <message>
        <source>Line %1 takes the smaller discs from src, but they are already on dst.</source>
        <translation>Zeile %1 will die kleineren Scheiben von src holen, doch die liegen dann schon auf dst.</translation>
    </message>
    <message>
        <source>Stopped: disc %1 cannot go from %2 to %3</source>
        <translation>Angehalten: Scheibe %1 kann nicht von %2 nach %3</translation>
    </message>
    <message>
        <source>No error this time</source>
        <translation>Noch einmal gut gegangen</translation>
    </message>
    <message>
        <source>A single disc never reaches the broken line. Try two.</source>
        <translation>Eine einzelne Scheibe erreicht die kaputte Zeile nie. Versuche zwei.</translation>
    </message>
    <message>
        <source>Stopped at depth %1: no call will ever return</source>
        <translation>Bei Tiefe %1 angehalten: Kein Aufruf kehrt je zurück</translation>
    </message>
    <message>
        <source>n has gone past 1 down to %1, and no disc has moved. With no base case, a real program goes on until its stack overflows.</source>
        <translation>n ist an 1 vorbei bis %1 gefallen, und keine Scheibe hat sich bewegt. Ohne Basisfall läuft ein echtes Programm, bis sein Stapel überläuft.</translation>
    </message>
</context>
<context>
    <name>BuiltSubmission</name>
    <message>
        <source>It does not compile. %1</source>
        <translation>Es lässt sich nicht kompilieren. %1</translation>
    </message>
    <message>
        <source>It crashed: %1</source>
        <translation>Es ist abgestürzt: %1</translation>
    </message>
    <message numerus="yes">
        <source>It was still running after %n second(s).</source>
        <translation>
            <numerusform>Es lief nach %n Sekunde noch.</numerusform>
            <numerusform>Es lief nach %n Sekunden noch.</numerusform>
        </translation>
    </message>
    <message>
        <source>It used more memory than is allowed.</source>
        <translation>Es hat mehr Speicher belegt als erlaubt.</translation>
    </message>
    <message>
        <source>It started more processes than are allowed.</source>
        <translation>Es hat mehr Prozesse gestartet als erlaubt.</translation>
    </message>
    <message>
        <source>It printed or wrote more than is allowed.</source>
        <translation>Es hat mehr ausgegeben oder geschrieben als erlaubt.</translation>
    </message>
    <message>
        <source>it used memory that is not its own, or its recursion never ends.</source>
        <translation>Es hat fremden Speicher benutzt, oder seine Rekursion endet nie.</translation>
    </message>
    <message>
        <source>it divided by zero.</source>
        <translation>Es hat durch null geteilt.</translation>
    </message>
    <message>
        <source>it was ended by signal %1.</source>
        <translation>Es wurde durch Signal %1 beendet.</translation>
    </message>
    <message>
        <source>The call %1 could not be made in it.</source>
        <translation>Der Aufruf %1 war darin nicht möglich.</translation>
    </message>
</context>
<context>
    <name>CallQuestions</name>
    <message>
        <source>Depth %1</source>
        <translation>Tiefe %1</translation>
    </message>
    <message>
        <source>Line %1 of the call at depth %2</source>
        <translation>Zeile %1 des Aufrufs in Tiefe %2</translation>
    </message>
    <message>
        <source>Line %1 of %2</source>
        <translation>Zeile %1 von %2</translation>
    </message>
    <message>
        <source>A return ends one call. Its caller is still on the stack, with work left to do.</source>
        <translation>Eine Rückkehr beendet einen Aufruf. Sein Aufrufer liegt noch auf dem Stapel und hat noch zu tun.</translation>
    </message>
    <message>
        <source>The function does not start again. The caller goes on from where it waited.</source>
        <translation>Nichts springt an den Anfang. Der Aufrufer macht dort weiter, wo er aufgehört hat.</translation>
    </message>
    <message>
        <source>Those are the values of the call that returned, and they are gone. The caller has kept its own.</source>
        <translation>Das sind die Werte des beendeten Aufrufs, und sie sind weg. Der Aufrufer hat seine eigenen behalten.</translation>
    </message>
    <message>
        <source>How many calls will this take?</source>
        <translation>Wie viele Aufrufe sind dafür nötig?</translation>
    </message>
    <message>
        <source>%1 has just begun. Count every call until it returns, this first one included.</source>
        <translation>%1 hat gerade begonnen. Zähle alle Aufrufe bis zu seiner Rückkehr, diesen ersten eingeschlossen.</translation>
    </message>
    <message>
        <source>Count the call itself, plus the total for each call that it makes: 1 + %1.</source>
        <translation>Der Aufruf selbst und alles, was jeder seiner Aufrufe braucht: 1 + %1.</translation>
    </message>
    <message>
        <source>That leaves out the call that has just begun.</source>
        <translation>Da fehlt der Aufruf, der gerade begonnen hat.</translation>
    </message>
    <message>
        <source>That counts only until the first base case. After it, the callers make more calls.</source>
        <translation>Das zählt bis zum ersten Basisfall. Danach machen die Aufrufer weiter und rufen erneut auf.</translation>
    </message>
    <message>
        <source>That is one call for each depth, but a call may make several.</source>
        <translation>Das ist ein Aufruf je Tiefe, aber ein Aufruf kann mehrere machen.</translation>
    </message>
    <message>
        <source>That counts only its direct calls, but those calls make calls too.</source>
        <translation>Das zählt seine eigenen Aufrufe, aber nicht deren Aufrufe.</translation>
    </message>
    <message>
        <source>That counts each return as a call. A return starts nothing new.</source>
        <translation>Das zählt jede Rückkehr als Aufruf. Eine Rückkehr beginnt nichts Neues.</translation>
    </message>
    <message>
        <source>That includes the calls that wait, which began before this one.</source>
        <translation>Das zählt die wartenden Aufrufe mit, die vor diesem begonnen haben.</translation>
    </message>
    <message>
        <source>How deep will the stack get?</source>
        <translation>Wie tief wird der Stapel?</translation>
    </message>
    <message>
        <source>%1 has just begun. Give the greatest depth before it returns; the first call is at depth 1.</source>
        <translation>%1 hat gerade begonnen. Nenne die größte Tiefe bis zu seiner Rückkehr; der erste Aufruf hat Tiefe 1.</translation>
    </message>
    <message>
        <source>%1 began at depth %2, and its longest chain of calls adds %3.</source>
        <translation>%1 begann in Tiefe %2, und seine längste Aufrufkette fügt %3 hinzu.</translation>
    </message>
    <message>
        <source>A call does not take its caller&apos;s place. It gets a frame of its own, on top.</source>
        <translation>Ein Aufruf ersetzt seinen Aufrufer nicht. Er bekommt obenauf einen eigenen Rahmen.</translation>
    </message>
    <message>
        <source>That counts from depth 0, not from 1.</source>
        <translation>Das nimmt seine Tiefe als 0 an, sie ist aber 1.</translation>
    </message>
    <message>
        <source>That is one too few: a base case is a call too, with its own frame.</source>
        <translation>Das ist eins zu wenig: Auch ein Basisfall ist ein Aufruf mit eigenem Rahmen.</translation>
    </message>
    <message>
        <source>That adds up all the calls, but they are not all active at once.</source>
        <translation>Das zählt alle Aufrufe zusammen, aber sie sind nicht alle zugleich aktiv.</translation>
    </message>
    <message>
        <source>A base case makes no further call, so nothing comes on top of it.</source>
        <translation>Ein Basisfall ruft nichts weiter auf, also kommt nichts auf ihn.</translation>
    </message>
    <message>
        <source>The arguments on line %1 are worked out from this call&apos;s own variables.</source>
        <translation>Die Argumente in Zeile %1 ergeben sich aus den eigenen Variablen dieses Aufrufs.</translation>
    </message>
    <message>
        <source>Which call comes next?</source>
        <translation>Welcher Aufruf kommt als Nächstes?</translation>
    </message>
    <message>
        <source>%1 has reached line %2.</source>
        <translation>%1 hat Zeile %2 erreicht.</translation>
    </message>
    <message>
        <source>Which line starts next?</source>
        <translation>Welche Zeile beginnt als Nächstes?</translation>
    </message>
    <message>
        <source>%1 has just returned, and line %2 finishes.</source>
        <translation>%1 ist gerade zurückgekehrt, und Zeile %2 wird zu Ende geführt.</translation>
    </message>
    <message>
        <source>A return goes back to the line that made the call, here line %1. The caller finishes that line, and starts the next one with its own variables.</source>
        <translation>Eine Rückkehr führt zur Zeile des Aufrufs zurück, hier Zeile %1. Der Aufrufer beendet diese Zeile und beginnt die nächste mit seinen eigenen Variablen.</translation>
    </message>
    <message>
        <source>None: the program ends</source>
        <translation>Keine: Das Programm endet</translation>
    </message>
    <message>
        <source>The whole run has more calls, because it includes calls such as %1.</source>
        <translation>Der ganze Lauf zählt mehr, denn er enthält auch Aufrufe wie %1.</translation>
    </message>
    <message>
        <source>That line ends this call too.</source>
        <translation>Diese Zeile beendet auch diesen Aufruf.</translation>
    </message>
</context>
<context>
    <name>CallTree</name>
    <message numerus="yes">
        <source>%1 outer call(s)</source>
        <translation>
            <numerusform>%1 äußerer Aufruf</numerusform>
            <numerusform>%1 äußere Aufrufe</numerusform>
        </translation>
    </message>
    <message>
        <source>and %1 on other branches</source>
        <translation>und %1 auf anderen Ästen</translation>
    </message>
    <message>
        <source>chain of %1</source>
        <translation>Kette: %1</translation>
    </message>
</context>
<context>
    <name>CapabilitiesText</name>
    <message>
        <source>Break it</source>
        <translation>Kaputt machen</translation>
    </message>
    <message>
        <source>run a broken listing: %1</source>
        <translation>kaputten Code ausführen: %1</translation>
    </message>
</context>
<context>
    <name>ChangeCaptions</name>
    <message>
        <source>%1 is %2</source>
        <translation>%1 ist %2</translation>
    </message>
    <message>
        <source>Line %1 runs</source>
        <translation>Zeile %1 läuft</translation>
    </message>
    <message>
        <source>Look: %1</source>
        <translation>Nachsehen: %1</translation>
    </message>
    <message>
        <source>Test: %1</source>
        <translation>Prüfen: %1</translation>
    </message>
    <message>
        <source>A value</source>
        <translation>Ein Wert</translation>
    </message>
    <message>
        <source>The data</source>
        <translation>Der Inhalt</translation>
    </message>
    <message>
        <source>%1 has returned.</source>
        <translation>%1 ist zurückgekehrt.</translation>
    </message>
    <message>
        <source>%1 returned %2.</source>
        <translation>%1 hat %2 zurückgegeben.</translation>
    </message>
    <message>
        <source>%1 goes back to %2</source>
        <translation>%1 wird wieder %2</translation>
    </message>
    <message>
        <source>%1 undoes its own change.</source>
        <translation>%1 macht die eigene Änderung rückgängig.</translation>
    </message>
    <message>
        <source>%1 becomes %2</source>
        <translation>%1 wird %2</translation>
    </message>
    <message>
        <source>%1 copies it from %2.</source>
        <translation>%1 kopiert den Wert aus %2.</translation>
    </message>
    <message>
        <source>%1 and %2 swap</source>
        <translation>%1 und %2 werden getauscht</translation>
    </message>
    <message numerus="yes">
        <source>%1 changes in %2 place(s)</source>
        <translation>
            <numerusform>%1 ändert sich an %2 Stelle</numerusform>
            <numerusform>%1 ändert sich an %2 Stellen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 gains %2</source>
        <translation>%1 bekommt %2 dazu</translation>
    </message>
    <message>
        <source>%1 loses %2</source>
        <translation>%1 verliert %2</translation>
    </message>
    <message>
        <source>Memory is freed</source>
        <translation>Speicher wird freigegeben</translation>
    </message>
    <message>
        <source>What %1 points to is freed</source>
        <translation>Das Ziel von %1 wird freigegeben</translation>
    </message>
    <message>
        <source>%1 is now %2</source>
        <translation>%1 ist jetzt %2</translation>
    </message>
</context>
<context>
    <name>CheckCommandText</name>
    <message>
        <source>Only a tower puzzle can be checked. Give hanoi or adjacent.</source>
        <translation>Nur ein Turmrätsel lässt sich prüfen. Gib hanoi oder adjacent an.</translation>
    </message>
    <message>
        <source>Name the program to check with --source.</source>
        <translation>Nenne das zu prüfende Programm mit --source.</translation>
    </message>
</context>
<context>
    <name>CommandsText</name>
    <message>
        <source>%1 (default %2)</source>
        <translation>%1 (Vorgabe %2)</translation>
    </message>
    <message>
        <source>open the window on a lesson</source>
        <translation>das Fenster mit einer Lektion öffnen</translation>
    </message>
    <message>
        <source>print the lesson&apos;s output</source>
        <translation>die Ausgabe der Lektion drucken</translation>
    </message>
    <message>
        <source>total calls, moves, depth and steps</source>
        <translation>Summen der Aufrufe, Züge, Tiefe und Schritte</translation>
    </message>
    <message>
        <source>counters, stack and stage at a position</source>
        <translation>Zähler, Stapel und Bühne an einer Position</translation>
    </message>
    <message>
        <source>fewest moves for each N, or for standard input</source>
        <translation>wenigste Züge für jedes N oder für die Standardeingabe</translation>
    </message>
    <message>
        <source>questions to print, with answers</source>
        <translation>Fragen zum Drucken, mit Lösungen</translation>
    </message>
    <message>
        <source>run a student&apos;s solution, and judge its moves</source>
        <translation>eine studentische Lösung ausführen und ihre Züge beurteilen</translation>
    </message>
    <message>
        <source>Recursion Lab: step through recursion, forwards and back.</source>
        <translation>Recursion Lab: Rekursion Schritt für Schritt, vor und zurück.</translation>
    </message>
    <message>
        <source>Usage:</source>
        <translation>Aufruf:</translation>
    </message>
    <message>
        <source>POS is start, end, step:K, call:K (call K has just begun), return:K (it has just returned),
move:K (move K has just been made) or output:K (line K has just been printed).</source>
        <translation>POS ist start, end, step:K, call:K (Aufruf K hat gerade begonnen), return:K (er ist gerade zurückgekehrt),
move:K (Zug K ist gerade gemacht) oder output:K (Zeile K ist gerade ausgegeben).</translation>
    </message>
    <message>
        <source>LESSON %1: %2</source>
        <translation>LESSON %1: %2</translation>
    </message>
    <message>
        <source>Options of %1:</source>
        <translation>Optionen von %1:</translation>
    </message>
    <message>
        <source>Exit status: 0 success, 1 failure while working, 2 wrong arguments or input.</source>
        <translation>Exit-Status: 0 Erfolg, 1 Fehler bei der Arbeit, 2 falscher Aufruf oder abgelehnte Eingabe.</translation>
    </message>
    <message>
        <source>pictures, slides, a film or a web page of a run</source>
        <translation>Bilder, Folien, ein Film oder eine Webseite eines Laufs</translation>
    </message>
    <message>
        <source>a lecture file&apos;s stops as a PDF, a web page or slides</source>
        <translation>die Stationen einer Vorlesungsdatei als PDF, Webseite oder Folien</translation>
    </message>
    <message>
        <source>print the lesson&apos;s code as a whole program</source>
        <translation>den Code der Lektion als ganzes Programm ausgeben</translation>
    </message>
    <message>
        <source>open the window; FILE is a lecture, a maze or a program&apos;s source</source>
        <translation>das Fenster öffnen; FILE ist eine Vorlesung, ein Labyrinth oder ein Quelltext</translation>
    </message>
    <message>
        <source>Every command takes:</source>
        <translation>Jeder Befehl nimmt:</translation>
    </message>
    <message>
        <source>judge a whole class, from a folder or a zip</source>
        <translation>einen ganzen Kurs bewerten, aus einem Ordner oder Zip</translation>
    </message>
    <message>
        <source>print a program&apos;s run as text for --trace</source>
        <translation>den Lauf eines Programms als Text für --trace ausgeben</translation>
    </message>
</context>
<context>
    <name>ComparisonControls</name>
    <message>
        <source>Step together by</source>
        <translation>Gemeinsam weiter nach</translation>
    </message>
    <message>
        <source>call</source>
        <translation>Aufruf</translation>
    </message>
    <message>
        <source>move</source>
        <translation>Zug</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Wachstum</translation>
    </message>
    <message>
        <source>Show or hide the growth of both</source>
        <translation>Das Wachstum beider zeigen oder ausblenden</translation>
    </message>
    <message>
        <source>To the first &amp;difference</source>
        <translation>Zum ersten &amp;Unterschied</translation>
    </message>
    <message>
        <source>First difference</source>
        <translation>Erster Unterschied</translation>
    </message>
    <message>
        <source>Go to where the calls, the moves or the output first differ</source>
        <translation>Dorthin, wo sich Aufrufe, Züge oder Ausgabe zuerst unterscheiden</translation>
    </message>
</context>
<context>
    <name>ComparisonLesson</name>
    <message>
        <source>Side by side</source>
        <translation>Nebeneinander</translation>
    </message>
    <message>
        <source>Two runs that step together</source>
        <translation>Zwei Läufe, die gemeinsam voranschreiten</translation>
    </message>
    <message>
        <source>Step together by</source>
        <translation>Gemeinsam weiter nach</translation>
    </message>
    <message>
        <source>%1 has made no call or move, so there is nothing to compare. Run it first.</source>
        <translation>%1 hat keinen Aufruf und keinen Zug gemacht, also gibt es nichts zu vergleichen. Führe es zuerst aus.</translation>
    </message>
    <message>
        <source>%1 makes no moves. Step together by call.</source>
        <translation>%1 macht keine Züge. Gehe nach Aufrufen weiter.</translation>
    </message>
</context>
<context>
    <name>ComparisonRun</name>
    <message>
        <source>it has finished</source>
        <translation>fertig</translation>
    </message>
    <message>
        <source>%1 at depth %2</source>
        <translation>%1 in Tiefe %2</translation>
    </message>
    <message>
        <source>Move %1 is the first that differs. Left: %2. Right: %3.</source>
        <translation>Zug %1 ist der erste, der abweicht. Links: %2. Rechts: %3.</translation>
    </message>
    <message>
        <source>Call %1 is the first that differs. Left: %2. Right: %3.</source>
        <translation>Aufruf %1 ist der erste, der abweicht. Links: %2. Rechts: %3.</translation>
    </message>
    <message>
        <source>no such line</source>
        <translation>keine solche Zeile</translation>
    </message>
    <message>
        <source>Line %1 of the output is the first that differs. Left: %2. Right: %3.</source>
        <translation>Zeile %1 der Ausgabe ist die erste, die abweicht. Links: %2. Rechts: %3.</translation>
    </message>
    <message>
        <source>They do not differ in their first %1 steps. No more were compared.</source>
        <translation>In den ersten %1 Schritten unterscheiden sie sich nicht. Mehr wurden nicht verglichen.</translation>
    </message>
    <message>
        <source>No difference was found in their moves.</source>
        <translation>In ihren Zügen wurde kein Unterschied gefunden.</translation>
    </message>
    <message>
        <source>They make the same calls and print the same.</source>
        <translation>Sie machen dieselben Aufrufe und geben dasselbe aus.</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Fehlt</translation>
    </message>
    <message>
        <source>%1 has no growth of this kind measured.</source>
        <translation>Für %1 ist kein Wachstum dieser Art gemessen.</translation>
    </message>
</context>
<context>
    <name>ComparisonSnapshot</name>
    <message>
        <source>Each makes %1 in all.</source>
        <translation>Beide machen insgesamt je %1.</translation>
    </message>
    <message>
        <source>They step together, move by move.</source>
        <translation>Sie gehen gemeinsam Zug für Zug weiter.</translation>
    </message>
    <message>
        <source>They step together, call by call.</source>
        <translation>Sie gehen gemeinsam Aufruf für Aufruf weiter.</translation>
    </message>
    <message>
        <source>Both have made move %1</source>
        <translation>Beide haben Zug %1 gemacht</translation>
    </message>
    <message>
        <source>Both stand at call %1</source>
        <translation>Beide stehen bei Aufruf %1</translation>
    </message>
    <message>
        <source>%1 beside %2</source>
        <translation>%1 neben %2</translation>
    </message>
    <message>
        <source>Both have finished</source>
        <translation>Beide sind fertig</translation>
    </message>
    <message>
        <source>%1: %2. %3</source>
        <translation>%1: %2. %3</translation>
    </message>
    <message>
        <source>In all, %1 makes %2 fewer.</source>
        <translation>Insgesamt macht %1 %2 weniger.</translation>
    </message>
    <message>
        <source>Only %1 goes on</source>
        <translation>Nur %1 geht weiter</translation>
    </message>
</context>
<context>
    <name>ComparisonStage</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>calls, without main</source>
        <translation>Aufrufe, ohne main</translation>
    </message>
    <message>
        <source>calls</source>
        <translation>Aufrufe</translation>
    </message>
</context>
<context>
    <name>CompilerErrorsText</name>
    <message>
        <source>%1 is needed, but none of these files defines it. If another file does, add that file.</source>
        <translation>%1 wird gebraucht, aber keine dieser Dateien definiert es. Falls eine andere es tut, gib beide zusammen an.</translation>
    </message>
    <message>
        <source>%1 is defined more than once.</source>
        <translation>%1 ist mehrfach definiert.</translation>
    </message>
    <message>
        <source>The compiler gave no reason.</source>
        <translation>Der Compiler nannte keinen Grund.</translation>
    </message>
</context>
<context>
    <name>Console</name>
    <message>
        <source>The output could not be written (%1). Send it somewhere else.</source>
        <translation>Die Ausgabe ließ sich nicht schreiben (%1). Leite sie woandershin.</translation>
    </message>
</context>
<context>
    <name>CountText</name>
    <message numerus="yes">
        <source>%1 call(s)</source>
        <translation>
            <numerusform>%1 Aufruf</numerusform>
            <numerusform>%1 Aufrufe</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 move(s)</source>
        <translation>
            <numerusform>%1 Zug</numerusform>
            <numerusform>%1 Züge</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CppBackend</name>
    <message>
        <source>Not standard C or C++, so other compilers may refuse it: %1.</source>
        <translation>Kein Standard-C oder -C++, daher lehnen andere Compiler es vielleicht ab: %1.</translation>
    </message>
</context>
<context>
    <name>CppBuilder</name>
    <message>
        <source>The program compiles, but not together with the recorder: %1</source>
        <translation>Das Programm lässt sich übersetzen, aber nicht zusammen mit dem Rekorder: %1</translation>
    </message>
    <message>
        <source>Compiling took longer than the limit of %1 seconds.</source>
        <translation>Das Übersetzen dauerte länger als die Grenze von %1 Sekunden.</translation>
    </message>
    <message>
        <source>libclang is installed, but its own headers, such as stddef.h, are missing.</source>
        <translation>libclang ist installiert, aber seine eigenen Header wie stddef.h fehlen.</translation>
    </message>
</context>
<context>
    <name>DataLayoutText</name>
    <message>
        <source>No variable holds data at this step.</source>
        <translation>In diesem Schritt hält keine Variable Daten.</translation>
    </message>
</context>
<context>
    <name>DataQuestionText</name>
    <message>
        <source>In the end, all that this call changes is as it was.</source>
        <translation>Am Ende ist alles, was dieser Aufruf ändert, wieder wie zuvor.</translation>
    </message>
    <message>
        <source>Trust its own calls to do their part, and then follow the rest of its lines.</source>
        <translation>Vertraue darauf, dass seine Aufrufe ihren Teil tun, und folge dann seinen übrigen Zeilen.</translation>
    </message>
    <message>
        <source>That is what it holds now. The call works on this very data, not on a copy.</source>
        <translation>Das ist der jetzige Inhalt. Der Aufruf arbeitet auf genau diesen Daten, nicht auf einer Kopie.</translation>
    </message>
    <message>
        <source>It holds that on the way, but the call is not over then.</source>
        <translation>So sieht es zwischendurch aus, aber dann ist der Aufruf noch nicht zu Ende.</translation>
    </message>
    <message>
        <source>That is the end of the whole recursion. This call has only a part of the job.</source>
        <translation>Das ist das Ende der ganzen Rekursion. Dieser Aufruf hat nur einen Teil der Aufgabe.</translation>
    </message>
    <message>
        <source>What will %1 hold when this call returns?</source>
        <translation>Was enthält %1, wenn dieser Aufruf zurückkehrt?</translation>
    </message>
    <message>
        <source>%1 has just begun.</source>
        <translation>%1 hat gerade begonnen.</translation>
    </message>
    <message>
        <source>%1 holds %2</source>
        <translation>%1 enthält %2</translation>
    </message>
    <message>
        <source>%1 has returned.</source>
        <translation>%1 ist zurückgekehrt.</translation>
    </message>
</context>
<context>
    <name>DataWords</name>
    <message>
        <source>not set</source>
        <translation>nicht gesetzt</translation>
    </message>
    <message>
        <source>Row %1 of %2</source>
        <translation>Zeile %1 von %2</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>%1 holds, from index %2: %3.</source>
        <translation>%1 enthält ab Index %2: %3.</translation>
    </message>
    <message>
        <source>%1 holds: %2.</source>
        <translation>%1 enthält: %2.</translation>
    </message>
    <message>
        <source>%1 has an empty range.</source>
        <translation>%1 hat einen leeren Bereich.</translation>
    </message>
    <message>
        <source>%1 works on %2 to %3.</source>
        <translation>%1 bearbeitet %2 bis %3.</translation>
    </message>
    <message>
        <source>%1 points at index %2.</source>
        <translation>%1 zeigt auf Index %2.</translation>
    </message>
    <message>
        <source>The call is at row %1, column %2.</source>
        <translation>Der Aufruf ist in Zeile %1, Spalte %2.</translation>
    </message>
    <message>
        <source>%1 points at node %2.</source>
        <translation>%1 zeigt auf Knoten %2.</translation>
    </message>
    <message>
        <source>Node %1 leads to %2.</source>
        <translation>Knoten %1 führt zu %2.</translation>
    </message>
    <message>
        <source>There is no data to show.</source>
        <translation>Es gibt keine Daten zu zeigen.</translation>
    </message>
</context>
<context>
    <name>Destination</name>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>%1 is not part of this series, and is left as it is.</source>
        <translation>%1 gehört nicht zu dieser Serie und bleibt, wie es ist.</translation>
    </message>
    <message>
        <source>The folder %1 does not exist. Create it, or choose another.</source>
        <translation>Der Ordner %1 existiert nicht. Lege ihn an, oder wähle einen anderen.</translation>
    </message>
    <message>
        <source>%1 is not an ordinary file. Choose another name.</source>
        <translation>%1 ist keine gewöhnliche Datei. Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>%1 exists, and is left as it is. Choose another name, or replace it with --force.</source>
        <translation>%1 existiert und bleibt, wie es ist. Wähle einen anderen Namen, oder ersetze es mit --force.</translation>
    </message>
    <message>
        <source>%1 could not be written (%2), and nothing was changed. Check the folder and its free space.</source>
        <translation>%1 ließ sich nicht schreiben (%2), und nichts wurde geändert. Prüfe den Ordner und seinen freien Platz.</translation>
    </message>
    <message>
        <source>another file has taken that name</source>
        <translation>eine andere Datei hat diesen Namen belegt</translation>
    </message>
    <message>
        <source>another program has %1 open, so close it there first</source>
        <translation>ein anderes Programm hat %1 geöffnet, also schließ die Datei dort zuerst</translation>
    </message>
</context>
<context>
    <name>DetailChoicesText</name>
    <message>
        <source>to depth %1</source>
        <translation>bis Tiefe %1</translation>
    </message>
    <message>
        <source>all calls</source>
        <translation>alle</translation>
    </message>
</context>
<context>
    <name>DialogsText</name>
    <message>
        <source>%1 exists. Replace it?</source>
        <translation>%1 gibt es schon. Ersetzen?</translation>
    </message>
    <message>
        <source>Replace?</source>
        <translation>Ersetzen?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Save them first?</source>
        <translation>Zuerst speichern?</translation>
    </message>
    <message>
        <source>The changes to %1 are not saved. Save them first?</source>
        <translation>Die Änderungen an %1 sind nicht gespeichert. Zuerst speichern?</translation>
    </message>
    <message>
        <source>Recursion Lab crashed or was shut down before your changes to %1 were saved. They have been recovered.</source>
        <translation>Recursion Lab ist abgestürzt oder wurde beendet, bevor deine Änderungen an %1 gespeichert waren. Sie wurden wiederhergestellt.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>%1 could not be saved (%2). Try another folder.</source>
        <translation>%1 ließ sich nicht speichern (%2). Versuche einen anderen Ordner.</translation>
    </message>
</context>
<context>
    <name>EditedFile</name>
    <message>
        <source>Line %1 of %2 has a character that the file&apos;s encoding, %3, does not have. Replace it.</source>
        <translation>Zeile %1 von %2 enthält ein Zeichen, das es in der Kodierung der Datei, %3, nicht gibt. Ersetze es.</translation>
    </message>
    <message>
        <source>%1 could not be saved (%2). Try another folder.</source>
        <translation>%1 ließ sich nicht speichern (%2). Versuche einen anderen Ordner.</translation>
    </message>
</context>
<context>
    <name>EditorPanel</name>
    <message>
        <source>Which file</source>
        <translation>Welche Datei</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Back to the steps. Your text is kept (Esc)</source>
        <translation>Zurück zu den Schritten. Dein Text bleibt erhalten (Esc)</translation>
    </message>
    <message>
        <source>Source code</source>
        <translation>Quelltext</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Vorheriges</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Nächstes</translation>
    </message>
</context>
<context>
    <name>EndingCaptions</name>
    <message>
        <source>It used memory that is not its own: a bad pointer or index, or a full stack.</source>
        <translation>Es hat fremden Speicher benutzt: ein falscher Zeiger oder Index, oder ein voller Stapel.</translation>
    </message>
    <message>
        <source>It divided by zero, or its division overflowed.</source>
        <translation>Es hat durch null geteilt, oder die Division ist übergelaufen.</translation>
    </message>
    <message>
        <source>It called abort.</source>
        <translation>Es hat abort aufgerufen.</translation>
    </message>
    <message>
        <source>It was ended by signal %1.</source>
        <translation>Es wurde durch Signal %1 beendet.</translation>
    </message>
    <message>
        <source>Stopped: it ran out of memory</source>
        <translation>Angehalten: Der Speicher ist aufgebraucht</translation>
    </message>
    <message>
        <source>The limit is %1 MiB.</source>
        <translation>Die Grenze liegt bei %1 MiB.</translation>
    </message>
    <message>
        <source>Stopped: it printed too much</source>
        <translation>Angehalten: zu viel Ausgabe</translation>
    </message>
    <message>
        <source>The limit is %1 MiB, also for each file.</source>
        <translation>Die Grenze liegt bei %1 MiB, auch für jede einzelne Datei.</translation>
    </message>
    <message>
        <source>Stopped: it took too long</source>
        <translation>Angehalten: Die Zeit ist um</translation>
    </message>
    <message>
        <source>It may be waiting for an answer to a question that the maze does not know.</source>
        <translation>Vielleicht wartet es auf die Antwort zu einer Frage, die das Labyrinth nicht kennt.</translation>
    </message>
    <message>
        <source>Stopped: the explorer cannot go on</source>
        <translation>Angehalten: Der Forscher kann nicht weiter</translation>
    </message>
    <message>
        <source>Stopped: too many steps to record</source>
        <translation>Angehalten: zu viele Schritte zum Aufzeichnen</translation>
    </message>
    <message>
        <source>It was at line %1 of %2.</source>
        <translation>Es war in Zeile %1 von %2.</translation>
    </message>
    <message>
        <source>The program crashed</source>
        <translation>Das Programm ist abgestürzt</translation>
    </message>
    <message>
        <source>Crashed at line %1 of %2</source>
        <translation>Abgestürzt in Zeile %1 von %2</translation>
    </message>
    <message>
        <source>The program has ended</source>
        <translation>Das Programm ist zu Ende</translation>
    </message>
    <message>
        <source>The program has ended, with status %1</source>
        <translation>Das Programm ist zu Ende, mit Status %1</translation>
    </message>
    <message>
        <source>Move %1 was not allowed. %2</source>
        <translation>Zug %1 war nicht erlaubt. %2</translation>
    </message>
    <message>
        <source>Its moves are all allowed, but not all the discs are on C.</source>
        <translation>Alle Züge sind erlaubt, aber nicht alle Scheiben liegen auf C.</translation>
    </message>
    <message>
        <source>It solved the puzzle in %1. The minimum is %2.</source>
        <translation>Es hat das Rätsel gelöst: %1. Das Minimum ist %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of them had the arguments of an earlier call.</source>
        <translation>
            <numerusform>%1 davon hatte die Argumente eines früheren Aufrufs.</numerusform>
            <numerusform>%1 davon hatten die Argumente eines früheren Aufrufs.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its last message was: %1</source>
        <translation>Seine letzte Meldung war: %1</translation>
    </message>
    <message>
        <source>%1 stays at %2.</source>
        <translation>%1 bleibt bei %2.</translation>
    </message>
    <message>
        <source>%1 grows by %2 each time.</source>
        <translation>%1 wächst jedes Mal um %2.</translation>
    </message>
    <message>
        <source>%1 falls by %2 each time.</source>
        <translation>%1 fällt jedes Mal um %2.</translation>
    </message>
    <message>
        <source>%1 keeps growing.</source>
        <translation>%1 wächst immer weiter.</translation>
    </message>
    <message>
        <source>%1 keeps falling.</source>
        <translation>%1 fällt immer weiter.</translation>
    </message>
    <message>
        <source>Stopped at depth %1: the recursion is too deep</source>
        <translation>Bei Tiefe %1 angehalten: Die Rekursion ist zu tief</translation>
    </message>
    <message>
        <source>Stopped: it started too many processes</source>
        <translation>Angehalten: Es hat zu viele Prozesse gestartet</translation>
    </message>
    <message>
        <source>The limit is %1 at once.</source>
        <translation>Die Grenze liegt bei %1 gleichzeitig.</translation>
    </message>
    <message>
        <source>The limit is %1 steps or %2 MiB.</source>
        <translation>Die Grenze liegt bei %1 Schritten oder %2 MiB.</translation>
    </message>
    <message>
        <source>%1 does reach its base cases, but has too much work for this input. Try a smaller one.</source>
        <translation>%1 erreicht seine Basisfälle, hat bei dieser Eingabe aber zu viel Arbeit. Nimm eine kleinere.</translation>
    </message>
    <message>
        <source>Try a smaller input, or look for an endless loop.</source>
        <translation>Nimm eine kleinere Eingabe, oder suche eine Endlosschleife.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of them used a remembered result.</source>
        <translation>
            <numerusform>%1 davon nutzte ein gemerktes Ergebnis.</numerusform>
            <numerusform>%1 davon nutzten ein gemerktes Ergebnis.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>calls of a function</comment>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1 of other functions</source>
        <translation>%1 von anderen Funktionen</translation>
    </message>
    <message>
        <source>It made %1.</source>
        <translation>Es hat %1 gemacht.</translation>
    </message>
    <message>
        <source>It made %1: %2.</source>
        <translation>Es hat %1 gemacht: %2.</translation>
    </message>
    <message>
        <source>%1 keeps calling itself: %2, … %3. %4 Either it never reaches a base case, or the input is too large.</source>
        <translation>%1 ruft sich immer wieder selbst auf: %2, … %3. %4 Entweder verfehlt es seinen Basisfall, oder die Eingabe ist zu groß.</translation>
    </message>
    <message>
        <source>%1 at depth %2: the recursion is too deep</source>
        <translation>%1 in Tiefe %2: Die Rekursion ist zu tief</translation>
    </message>
    <message>
        <source>%1 at line %2</source>
        <translation>%1 in Zeile %2</translation>
    </message>
    <message>
        <source>%1 at line %2 of %3</source>
        <translation>%1 in Zeile %2 von %3</translation>
    </message>
    <message>
        <source>Nothing catches it, so the program ends with %1</source>
        <translation>Nichts fängt die Ausnahme ab, also endet das Programm mit %1</translation>
    </message>
</context>
<context>
    <name>ExampleArgument</name>
    <message>
        <source>%1 is not allowed. Give %2.</source>
        <translation>%1 ist nicht erlaubt. Gib %2 an.</translation>
    </message>
    <message>
        <source>%1 to %2 letters from a to z</source>
        <translation>%1 bis %2 Buchstaben von a bis z</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>eine ganze Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>%1 whole numbers, each from %2 to %3</source>
        <translation>%1 ganze Zahlen, jede von %2 bis %3</translation>
    </message>
</context>
<context>
    <name>Exercise</name>
    <message>
        <source>%1 cannot be opened, or is larger than %2 MiB.</source>
        <translation>%1 lässt sich nicht öffnen oder ist größer als %2 MiB.</translation>
    </message>
    <message>
        <source>%1 has no %2 beside it, with the output that is expected.</source>
        <translation>Neben %1 fehlt %2 mit der erwarteten Ausgabe.</translation>
    </message>
    <message>
        <source>Name a folder that has NAME.in and NAME.out for each case.</source>
        <translation>Nenne einen Ordner mit NAME.in und NAME.out für jeden Fall.</translation>
    </message>
    <message>
        <source>One input fits only one number of discs. Give that number with --discs.</source>
        <translation>Eine Eingabe passt nur zu einer Scheibenzahl. Gib diese mit --discs an.</translation>
    </message>
    <message>
        <source>the program to judge; repeatable</source>
        <translation>das zu bewertende Programm; wiederholbar</translation>
    </message>
    <message>
        <source>Discs</source>
        <translation>Scheiben</translation>
    </message>
    <message>
        <source>the program gets it as input or as an argument, unless --input is given</source>
        <translation>das Programm erhält sie als Eingabe oder Argument, außer mit --input</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>Fälle</translation>
    </message>
    <message>
        <source>for mark output: has NAME.in and NAME.out for each case</source>
        <translation>für mark output: enthält NAME.in und NAME.out für jeden Fall</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>B, C or any</source>
        <translation>B, C oder any</translation>
    </message>
    <message>
        <source>fail a program in which no function calls itself</source>
        <translation>ein Programm ablehnen, in dem sich keine Funktion selbst aufruft</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>how a move is worded, such as &apos;{disc}: {from} -&gt; {to}&apos;</source>
        <translation>wie ein Zug lautet, etwa &apos;{disc}: {from} -&gt; {to}&apos;</translation>
    </message>
    <message>
        <source>Pegs</source>
        <translation>Stäbe</translation>
    </message>
    <message>
        <source>the names of the start, the spare and the goal</source>
        <translation>die Namen von Start, Hilfsstab und Ziel</translation>
    </message>
    <message>
        <source>run the programs with your own permissions</source>
        <translation>die Programme mit deinen eigenen Rechten ausführen</translation>
    </message>
    <message>
        <source>This option does not apply to this kind of exercise.</source>
        <translation>Diese Option gilt nicht für diese Art von Aufgabe.</translation>
    </message>
    <message>
        <source>Nothing was run. With --no-isolation, the programs run with your own permissions.</source>
        <translation>Nichts wurde ausgeführt. Mit --no-isolation laufen die Programme mit deinen eigenen Rechten.</translation>
    </message>
    <message>
        <source>Write {discs} in the call where the number of discs belongs.</source>
        <translation>Schreib {discs} dort in den Aufruf, wo die Scheibenzahl hingehört.</translation>
    </message>
</context>
<context>
    <name>ExportCommandText</name>
    <message>
        <source>Exporting… %1%</source>
        <translation>Export läuft… %1 %</translation>
    </message>
    <message>
        <source>The export was interrupted, and nothing was changed.</source>
        <translation>Der Export wurde unterbrochen, und nichts wurde geändert.</translation>
    </message>
    <message>
        <source>Name a lecture file right after the command.</source>
        <translation>Nenne direkt nach dem Befehl eine Vorlesungsdatei.</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>PNG pictures</source>
        <translation>PNG-Bilder</translation>
    </message>
    <message>
        <source>SVG pictures</source>
        <translation>SVG-Bilder</translation>
    </message>
    <message>
        <source>PDF, a page a step</source>
        <translation>PDF, eine Seite je Schritt</translation>
    </message>
    <message>
        <source>Animated GIF</source>
        <translation>Animiertes GIF</translation>
    </message>
    <message>
        <source>MP4 video</source>
        <translation>MP4-Video</translation>
    </message>
    <message>
        <source>The output as text</source>
        <translation>Die Ausgabe als Text</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>A range of steps</source>
        <translation>Ein Bereich von Schritten</translation>
    </message>
    <message>
        <source>This step only</source>
        <translation>Nur dieser Schritt</translation>
    </message>
    <message>
        <source>The whole call tree</source>
        <translation>Der ganze Aufrufbaum</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>A number, or start, end, move:K, call:K or step:K</source>
        <translation>Eine Zahl oder start, end, move:K, call:K oder step:K</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>Aktuell</translation>
    </message>
    <message>
        <source>The step that the window shows</source>
        <translation>Der Schritt, den das Fenster zeigt</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Step by</source>
        <translation>Schrittweite</translation>
    </message>
    <message>
        <source>line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>call</source>
        <translation>Aufruf</translation>
    </message>
    <message>
        <source>move</source>
        <translation>Zug</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Detail</translation>
    </message>
    <message>
        <source>Panes</source>
        <translation>Bereiche</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Bühne</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>Stapel</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Baum</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Zähler</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Wachstum</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>automatisch</translation>
    </message>
    <message>
        <source>1280x720 (slide, 16:9)</source>
        <translation>1280x720 (Folie, 16:9)</translation>
    </message>
    <message>
        <source>1920x1080 (Full HD)</source>
        <translation>1920x1080 (Full HD)</translation>
    </message>
    <message>
        <source>3840x2160 (4K)</source>
        <translation>3840x2160 (4K)</translation>
    </message>
    <message>
        <source>1024x768 (slide, 4:3)</source>
        <translation>1024x768 (Folie, 4:3)</translation>
    </message>
    <message>
        <source>854x480 (web page)</source>
        <translation>854x480 (Webseite)</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Design</translation>
    </message>
    <message>
        <source>light</source>
        <translation>hell</translation>
    </message>
    <message>
        <source>dark</source>
        <translation>dunkel</translation>
    </message>
    <message>
        <source>high contrast</source>
        <translation>hoher Kontrast</translation>
    </message>
    <message>
        <source>Captions</source>
        <translation>Erklärtexte</translation>
    </message>
    <message>
        <source>Transparent</source>
        <translation>Transparent</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>seconds a step</source>
        <translation>Sekunden je Schritt</translation>
    </message>
    <message>
        <source>seconds in all</source>
        <translation>Sekunden insgesamt</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>Bilder je Sekunde</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Frame to preview</source>
        <translation>Bild für die Vorschau</translation>
    </message>
    <message>
        <source>Begin here</source>
        <translation>Hier beginnen</translation>
    </message>
    <message>
        <source>Start the range at this picture</source>
        <translation>Den Bereich beim gezeigten Bild beginnen</translation>
    </message>
    <message>
        <source>End here</source>
        <translation>Hier enden</translation>
    </message>
    <message>
        <source>End the range at this picture</source>
        <translation>Den Bereich beim gezeigten Bild beenden</translation>
    </message>
    <message>
        <source>Copy picture</source>
        <translation>Bild kopieren</translation>
    </message>
    <message>
        <source>For LaTeX Beamer</source>
        <translation>Für LaTeX Beamer</translation>
    </message>
    <message>
        <source>Copy lines</source>
        <translation>Zeilen kopieren</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Web page that steps by itself</source>
        <translation>Webseite zum Durchschreiten</translation>
    </message>
    <message>
        <source>PowerPoint slides</source>
        <translation>PowerPoint-Folien</translation>
    </message>
    <message>
        <source>Zoomed</source>
        <translation>Vergrößert</translation>
    </message>
    <message>
        <source>Show the stage as it is zoomed in the window</source>
        <translation>Die Bühne so vergrößert zeigen wie im Fenster</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>How many of Predict&apos;s questions the page asks</source>
        <translation>Wie viele Fragen aus „Vorhersagen“ die Seite stellt</translation>
    </message>
</context>
<context>
    <name>ExportRequest</name>
    <message>
        <source>Name the file to write, ending in one of: %1.</source>
        <translation>Nenne die zu schreibende Datei, mit einer dieser Endungen: %1.</translation>
    </message>
    <message>
        <source>%1 is not a file type that can be written. Use one of these endings: %2.</source>
        <translation>%1 ist keine Dateiart, die sich schreiben lässt. Nimm eine dieser Endungen: %2.</translation>
    </message>
    <message>
        <source>%1 is not allowed. Give a size such as 1280x720, with sides from %2 to %3 pixels.</source>
        <translation>%1 ist nicht erlaubt. Gib eine Größe wie 1280x720 an, mit Seiten von %2 bis %3 Pixeln.</translation>
    </message>
    <message>
        <source>There is no pane %1. Choose among: %2.</source>
        <translation>Es gibt keinen Bereich %1. Wähle aus: %2.</translation>
    </message>
    <message>
        <source>Choose at least one of: %1.</source>
        <translation>Wähle mindestens eines davon: %1.</translation>
    </message>
    <message>
        <source>a number of seconds from 0.001 to 600</source>
        <translation>eine Sekundenzahl von 0.001 bis 600</translation>
    </message>
    <message>
        <source>a number of seconds from 0.1 to 20,000</source>
        <translation>eine Sekundenzahl von 0.1 bis 20000</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>At</source>
        <translation>Bei</translation>
    </message>
    <message>
        <source>one picture, written to FILE itself</source>
        <translation>ein Bild, direkt in FILE geschrieben</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>the first picture</source>
        <translation>das erste Bild</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>the end of the range</source>
        <translation>das Ende des Bereichs</translation>
    </message>
    <message>
        <source>Step by</source>
        <translation>Schrittweite</translation>
    </message>
    <message>
        <source>move, call or line</source>
        <translation>move, call oder line</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Detail</translation>
    </message>
    <message>
        <source>show each deeper call as one step</source>
        <translation>jeden tieferen Aufruf als einen Schritt zeigen</translation>
    </message>
    <message>
        <source>Whole call tree</source>
        <translation>Ganzer Aufrufbaum</translation>
    </message>
    <message>
        <source>the call tree as one figure</source>
        <translation>der Aufrufbaum als eine Abbildung</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>in pixels</source>
        <translation>in Pixeln</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Design</translation>
    </message>
    <message>
        <source>light, dark or contrast</source>
        <translation>light, dark oder contrast</translation>
    </message>
    <message>
        <source>Panes</source>
        <translation>Bereiche</translation>
    </message>
    <message>
        <source>of stage, code, stack, tree, counters, output, growth</source>
        <translation>aus stage, code, stack, tree, counters, output, growth</translation>
    </message>
    <message>
        <source>Captions</source>
        <translation>Erklärtexte</translation>
    </message>
    <message>
        <source>leave the captions out</source>
        <translation>die Erklärtexte weglassen</translation>
    </message>
    <message>
        <source>Transparent</source>
        <translation>Transparent</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>GIF and MP4: the whole film&apos;s length</source>
        <translation>GIF und MP4: die Länge des ganzen Films</translation>
    </message>
    <message>
        <source>Frames a second</source>
        <translation>Bilder je Sekunde</translation>
    </message>
    <message>
        <source>GIF and MP4</source>
        <translation>GIF und MP4</translation>
    </message>
    <message>
        <source>replace what exists</source>
        <translation>Vorhandenes ersetzen</translation>
    </message>
    <message>
        <source>An MP4 cannot be transparent. Choose another format.</source>
        <translation>Ein MP4 kann nicht transparent sein. Wähle ein anderes Format.</translation>
    </message>
    <message>
        <source>A text file holds the output of a range, not a picture. Choose another format.</source>
        <translation>Eine Textdatei enthält die Ausgabe eines Bereichs, kein Bild. Wähle ein anderes Format.</translation>
    </message>
    <message>
        <source>%1 is not allowed. Give two numbers from 0 to 1, such as 0.5,0.25.</source>
        <translation>%1 ist nicht erlaubt. Gib zwei Zahlen von 0 bis 1 an, etwa 0.5,0.25.</translation>
    </message>
    <message>
        <source>a number that is at least 1</source>
        <translation>eine Zahl ab 1</translation>
    </message>
    <message>
        <source>This option is only for a web page. Name a file that ends in .html.</source>
        <translation>Diese Option gilt nur für eine Webseite. Nenne eine Datei mit der Endung .html.</translation>
    </message>
    <message>
        <source>or -o; ends in .png, .svg, .pdf, .gif, .mp4, .html, .pptx, or .txt for the output</source>
        <translation>oder -o; endet auf .png, .svg, .pdf, .gif, .mp4, .html, .pptx, oder .txt für die Ausgabe</translation>
    </message>
    <message>
        <source>no background; not for MP4 or HTML</source>
        <translation>ohne Hintergrund; nicht für MP4 oder HTML</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>the middle of the zoomed view; 0,0 is the top left</source>
        <translation>die Mitte der vergrößerten Ansicht; 0,0 ist oben links</translation>
    </message>
    <message>
        <source>keep a close view on the current call</source>
        <translation>den aktuellen Aufruf aus der Nähe zeigen</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>HTML: adds up to N of Predict&apos;s questions</source>
        <translation>HTML: fügt bis zu N Fragen aus „Vorhersagen“ hinzu</translation>
    </message>
    <message>
        <source>GIF and MP4; by default, long enough to read the captions</source>
        <translation>GIF und MP4; ohne Angabe lang genug, um die Erklärtexte zu lesen</translation>
    </message>
    <message>
        <source>or -o; ends in .pdf, .html or .pptx</source>
        <translation>oder -o; endet auf .pdf, .html oder .pptx</translation>
    </message>
    <message>
        <source>HTML: shows the notes too</source>
        <translation>HTML: zeigt auch die Notizen</translation>
    </message>
    <message>
        <source>A web page cannot have this option. Choose another format.</source>
        <translation>Eine Webseite kann diese Option nicht haben. Wähle ein anderes Format.</translation>
    </message>
    <message>
        <source>Name the file to write, ending in .pdf, .html or .pptx.</source>
        <translation>Nenne die zu schreibende Datei, mit der Endung .pdf, .html oder .pptx.</translation>
    </message>
    <message>
        <source>enlarges a large maze or a fractal line</source>
        <translation>vergrößert ein großes Labyrinth oder eine fraktale Linie</translation>
    </message>
    <message>
        <source>A whole tree shows one run. Export each of the two by itself.</source>
        <translation>Ein ganzer Baum zeigt einen Lauf. Exportiere die beiden einzeln.</translation>
    </message>
</context>
<context>
    <name>FaultCaptionText</name>
    <message>
        <source>the array</source>
        <translation>diesem Array</translation>
    </message>
    <message>
        <source>The index is %1, but %2 has no items.</source>
        <translation>Der Index ist %1, aber in %2 gibt es keine Elemente.</translation>
    </message>
    <message>
        <source>The index is %1, but those of %2 go from 0 to %3.</source>
        <translation>Der Index ist %1, aber die von %2 gehen von 0 bis %3.</translation>
    </message>
    <message>
        <source>A write outside an array, at line %1</source>
        <translation>Schreiben außerhalb eines Arrays, in Zeile %1</translation>
    </message>
    <message>
        <source>A read outside an array, at line %1</source>
        <translation>Lesen außerhalb eines Arrays, in Zeile %1</translation>
    </message>
    <message>
        <source>A write to freed memory, at line %1</source>
        <translation>Schreiben in freigegebenen Speicher, in Zeile %1</translation>
    </message>
    <message>
        <source>A read of freed memory, at line %1</source>
        <translation>Lesen aus freigegebenem Speicher, in Zeile %1</translation>
    </message>
    <message>
        <source>It was freed at line %1.</source>
        <translation>Er wurde in Zeile %1 freigegeben.</translation>
    </message>
    <message>
        <source>%1 is read before it has a value, at line %2</source>
        <translation>%1 wird in Zeile %2 gelesen, bevor es einen Wert hat</translation>
    </message>
    <message>
        <source>A variable</source>
        <translation>Eine Variable</translation>
    </message>
    <message>
        <source>It counts as zero here, but in another build it may hold anything.</source>
        <translation>Hier gilt der Wert als null, aber anders übersetzt kann er beliebig sein.</translation>
    </message>
    <message>
        <source>Too little memory was allocated for what line %1 uses</source>
        <translation>Für das, was Zeile %1 benutzt, wurde zu wenig Speicher reserviert</translation>
    </message>
    <message numerus="yes">
        <source>It has only %1 byte(s). Check the size that malloc is given.</source>
        <translation>
            <numerusform>Es hat nur %1 Byte. Prüfe die Größe, die malloc bekommt.</numerusform>
            <numerusform>Es hat nur %1 Bytes. Prüfe die Größe, die malloc bekommt.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Fields</name>
    <message>
        <source>Fields in { } are expected, among: %1.</source>
        <translation>Erwartet werden Felder in { }, und zwar aus: %1.</translation>
    </message>
    <message>
        <source>%1 is not known. Give one of: %2.</source>
        <translation>%1 ist unbekannt. Gib eines davon an: %2.</translation>
    </message>
    <message>
        <source>%1 must be a text in quotation marks.</source>
        <translation>%1 muss ein Text in Anführungszeichen sein.</translation>
    </message>
    <message>
        <source>%1 must be true or false.</source>
        <translation>%1 muss true oder false sein.</translation>
    </message>
    <message>
        <source>%1 must be a list in [ ].</source>
        <translation>%1 muss eine Liste in [ ] sein.</translation>
    </message>
</context>
<context>
    <name>FigureSpritesText</name>
    <message>
        <source>hit</source>
        <comment>a memo has the result</comment>
        <translation>Treffer</translation>
    </message>
</context>
<context>
    <name>FileMenu</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Recent lectures</source>
        <translation>&amp;Letzte Vorlesungen</translation>
    </message>
    <message>
        <source>Ne&amp;w lecture</source>
        <translation>Neue &amp;Vorlesung</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>&amp;Save the lecture</source>
        <translation>Vorlesung &amp;speichern</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Save the lecture &amp;as…</source>
        <translation>Vorlesung speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Save a copy without &amp;notes…</source>
        <translation>Kopie ohne &amp;Notizen speichern…</translation>
    </message>
    <message>
        <source>Export the stops as a P&amp;DF…</source>
        <translation>Stationen als P&amp;DF exportieren…</translation>
    </message>
    <message>
        <source>Close the &amp;lecture</source>
        <translation>Vorlesung s&amp;chließen</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Export…</translation>
    </message>
    <message>
        <source>Pictures, a PDF or a film for slides and handouts</source>
        <translation>Bilder, ein PDF oder ein Film für Folien und Handouts</translation>
    </message>
    <message>
        <source>Save p&amp;icture…</source>
        <translation>B&amp;ild speichern…</translation>
    </message>
    <message>
        <source>&amp;Copy picture</source>
        <translation>Bild &amp;kopieren</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Export the stops as a we&amp;b page…</source>
        <translation>Stationen als We&amp;bseite exportieren…</translation>
    </message>
    <message>
        <source>Export the stops &amp;for PowerPoint…</source>
        <translation>Stationen &amp;für PowerPoint exportieren…</translation>
    </message>
    <message>
        <source>New pro&amp;gram</source>
        <translation>Neues Pro&amp;gramm</translation>
    </message>
    <message>
        <source>Save the progra&amp;m</source>
        <translation>Progra&amp;mm speichern</translation>
    </message>
    <message>
        <source>Save the program as…</source>
        <translation>Programm speichern unter…</translation>
    </message>
    <message>
        <source>&amp;Paste a maze or a program</source>
        <translation>Labyrinth oder Programm e&amp;infügen</translation>
    </message>
    <message>
        <source>Mar&amp;k a class…</source>
        <translation>Kurs &amp;bewerten…</translation>
    </message>
</context>
<context>
    <name>FileSystemText</name>
    <message>
        <source>another program has it open, so close it there first</source>
        <translation>ein anderes Programm hat die Datei geöffnet, also schließ sie dort zuerst</translation>
    </message>
</context>
<context>
    <name>FractalCaptions</name>
    <message>
        <source>Draw a line from height %1 to height %2</source>
        <translation>Zeichne eine Linie von Höhe %1 zu Höhe %2</translation>
    </message>
    <message>
        <source>Move the midpoint, then do the same to each half, until no piece is wider than %1.</source>
        <translation>Verschiebe die Mitte, dann dasselbe mit jeder Hälfte, bis kein Stück breiter als %1 ist.</translation>
    </message>
    <message>
        <source>This piece is final: output %1</source>
        <translation>Dieses Stück ist fertig: Ausgabe %1</translation>
    </message>
    <message>
        <source>Only its right height is printed, since the line already reaches its left end.</source>
        <translation>Nur seine rechte Höhe wird ausgegeben, denn die Linie reicht schon bis zum linken Ende.</translation>
    </message>
    <message>
        <source>The midpoint starts at height %1</source>
        <translation>Die Mitte beginnt auf Höhe %1</translation>
    </message>
    <message>
        <source>That is the average of the two ends, so it is on the straight line between them.</source>
        <translation>Das ist der Mittelwert der Enden, also liegt sie auf der Geraden dazwischen.</translation>
    </message>
    <message>
        <source>Call randomFractal for the left half</source>
        <translation>Rufe randomFractal für die linke Hälfte auf</translation>
    </message>
    <message>
        <source>It is the same problem at half the width, so the same function can draw it.</source>
        <translation>Es ist dasselbe Problem in halber Breite, also kann dieselbe Funktion es zeichnen.</translation>
    </message>
    <message>
        <source>Call randomFractal for the right half</source>
        <translation>Rufe randomFractal für die rechte Hälfte auf</translation>
    </message>
    <message>
        <source>The left half is drawn, and this call still has its own mid to start from.</source>
        <translation>Die linke Hälfte ist gezeichnet, und dieser Aufruf hat noch sein eigenes mid als Anfang.</translation>
    </message>
    <message>
        <source>%1 begins</source>
        <translation>%1 beginnt</translation>
    </message>
    <message>
        <source>This is the first call, and its job is the whole line.</source>
        <translation>Das ist der erste Aufruf, und seine Aufgabe ist die ganze Linie.</translation>
    </message>
    <message>
        <source>Its job is the shaded part, while its caller waits at line %1.</source>
        <translation>Seine Aufgabe ist der getönte Abschnitt; sein Aufrufer wartet in Zeile %1.</translation>
    </message>
    <message>
        <source>Narrow enough: the base case</source>
        <translation>Schmal genug: der Basisfall</translation>
    </message>
    <message>
        <source>Width %1 is not more than epsilon %2, so no further call is needed.</source>
        <translation>Breite %1 ist nicht größer als Epsilon %2, also ist kein weiterer Aufruf nötig.</translation>
    </message>
    <message>
        <source>Too wide to be final</source>
        <translation>Zu breit, um fertig zu sein</translation>
    </message>
    <message>
        <source>Width %1 is more than epsilon %2, so this piece splits in two.</source>
        <translation>Breite %1 ist größer als Epsilon %2, also wird dieses Stück geteilt.</translation>
    </message>
    <message>
        <source>The midpoint moves up by %1</source>
        <translation>Die Mitte steigt um %1</translation>
    </message>
    <message>
        <source>The midpoint moves down by %1</source>
        <translation>Die Mitte sinkt um %1</translation>
    </message>
    <message>
        <source>The amount is random, but never more than this call&apos;s width, %1.</source>
        <translation>Der Betrag ist zufällig, aber nie größer als die Breite dieses Aufrufs, %1.</translation>
    </message>
    <message>
        <source>The first call returns: the line is drawn</source>
        <translation>Der erste Aufruf kehrt zurück: Die Linie ist fertig</translation>
    </message>
    <message numerus="yes">
        <source>%1 piece(s) took %2, the first call included.</source>
        <translation>
            <numerusform>%1 Stück brauchte %2, den ersten eingeschlossen.</numerusform>
            <numerusform>%1 Stücke brauchten %2, den ersten eingeschlossen.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 returns</source>
        <translation>%1 kehrt zurück</translation>
    </message>
    <message>
        <source>promises to draw from height %1 to %2</source>
        <translation>verspricht, von Höhe %1 bis %2 zu zeichnen</translation>
    </message>
    <message>
        <source>The amount is this call&apos;s width, %1, and it goes up and down in turn as the calls get deeper.</source>
        <translation>Der Betrag ist die Breite dieses Aufrufs, %1; mit jeder Tiefe geht es abwechselnd auf und ab.</translation>
    </message>
    <message>
        <source>Its part is drawn as promised, so its caller finishes line %1 and goes on at line %2.</source>
        <translation>Sein Abschnitt ist wie versprochen gezeichnet, also beendet sein Aufrufer Zeile %1 und macht in Zeile %2 weiter.</translation>
    </message>
</context>
<context>
    <name>FractalControls</name>
    <message>
        <source>How many times the line is halved</source>
        <translation>Wie oft die Linie halbiert wird</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Epsilon</source>
        <translation>Epsilon</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>How far each midpoint moves</source>
        <translation>Wie weit sich jede Mitte verschiebt</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Zufällig</translation>
    </message>
    <message>
        <source>Alternating</source>
        <translation>Abwechselnd</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>New line</source>
        <translation>Neue Linie</translation>
    </message>
    <message>
        <source>Draw the line of the next seed</source>
        <translation>Die Linie des nächsten Seeds zeichnen</translation>
    </message>
    <message>
        <source>Halvings</source>
        <translation>Stufen</translation>
    </message>
</context>
<context>
    <name>FractalLesson</name>
    <message>
        <source>%1 would halve a width of %2 more than %3 times. Give at least %4, or a smaller width.</source>
        <translation>%1 würde eine Breite von %2 mehr als %3-mal halbieren. Gib mindestens %4 oder eine kleinere Breite an.</translation>
    </message>
    <message>
        <source>Fractal line</source>
        <translation>Fraktale Linie</translation>
    </message>
    <message>
        <source>A line by midpoint displacement: divide and conquer</source>
        <translation>Eine Linie durch Mittelpunktverschiebung: Teile und herrsche</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>height of the left end</source>
        <translation>Höhe des linken Endes</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>height of the right end</source>
        <translation>Höhe des rechten Endes</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>width of the line</source>
        <translation>Breite der Linie</translation>
    </message>
    <message>
        <source>Epsilon</source>
        <translation>Epsilon</translation>
    </message>
    <message>
        <source>a piece this narrow is final</source>
        <translation>ein so schmales Stück ist fertig</translation>
    </message>
    <message>
        <source>Halvings</source>
        <translation>Stufen</translation>
    </message>
    <message>
        <source>number of halvings, 0 to %1, in place of --epsilon</source>
        <translation>Zahl der Halbierungen, 0 bis %1, anstelle von --epsilon</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>random or alternating</source>
        <translation>random oder alternating</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>chooses the random line</source>
        <translation>wählt die zufällige Linie</translation>
    </message>
    <message>
        <source>Switch off the base case</source>
        <translation>Den Basisfall abschalten</translation>
    </message>
</context>
<context>
    <name>FractalQuestionsText</name>
    <message>
        <source>The width is not the only change: one of the two ends is now mid.</source>
        <translation>Nicht nur die Breite ändert sich: Eines der Enden ist jetzt mid.</translation>
    </message>
    <message>
        <source>That uses the values left by the calls that have returned. This call has kept its own.</source>
        <translation>Das nimmt die Werte der beendeten Aufrufe. Dieser Aufruf hat seine eigenen behalten.</translation>
    </message>
    <message>
        <source>That is the other half. A different line makes that call.</source>
        <translation>Das ist die andere Hälfte, die eine andere Zeile aufruft.</translation>
    </message>
    <message>
        <source>With the same width, the calls would never reach the base case.</source>
        <translation>Mit derselben Breite würden die Aufrufe nie den Basisfall erreichen.</translation>
    </message>
</context>
<context>
    <name>FractalRun</name>
    <message>
        <source>Recurrence</source>
        <translation>Rekurrenz</translation>
    </message>
    <message>
        <source>Closed form</source>
        <translation>Formel</translation>
    </message>
    <message>
        <source>Calls for h halvings</source>
        <translation>Aufrufe bei h Halbierungen</translation>
    </message>
    <message numerus="yes">
        <source>%1 piece(s) of the line are final.</source>
        <translation>
            <numerusform>%1 Stück der Linie ist fertig.</numerusform>
            <numerusform>%1 Stücke der Linie sind fertig.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FractalSolverText</name>
    <message>
        <source>Promise: draws the line between two heights, from left to right.</source>
        <translation>Versprechen: zeichnet die Linie zwischen zwei Höhen, von links her.</translation>
    </message>
</context>
<context>
    <name>FramePainter</name>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Wachstum</translation>
    </message>
    <message>
        <source>No call has been made</source>
        <translation>Noch kein Aufruf</translation>
    </message>
</context>
<context>
    <name>FrameWriter</name>
    <message>
        <source>There is not enough memory for a picture this large. Choose a smaller size.</source>
        <translation>Für ein so großes Bild reicht der Speicher nicht. Wähle eine kleinere Größe.</translation>
    </message>
</context>
<context>
    <name>GalleryDialog</name>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Or write your own, in</source>
        <translation>Oder schreibe selbst, in</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>GoToDialog</name>
    <message>
        <source>Go to</source>
        <translation>Gehe zu</translation>
    </message>
    <message>
        <source>What to count</source>
        <translation>Was gezählt wird</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>Aufruf</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Zug</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Nummer</translation>
    </message>
</context>
<context>
    <name>GridLines</name>
    <message>
        <source>There is no maze in it. Draw one with # for walls, . for floor and S for the start.</source>
        <translation>Darin ist kein Labyrinth. Zeichne eines mit # für Wände, . für Boden und S für den Start.</translation>
    </message>
</context>
<context>
    <name>Growth</name>
    <message numerus="yes">
        <source>about %1 year(s)</source>
        <translation>
            <numerusform>etwa %1 Jahr</numerusform>
            <numerusform>etwa %1 Jahre</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %n day(s)</source>
        <translation>
            <numerusform>etwa %n Tag</numerusform>
            <numerusform>etwa %n Tage</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %n hour(s)</source>
        <translation>
            <numerusform>etwa %n Stunde</numerusform>
            <numerusform>etwa %n Stunden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %n minute(s)</source>
        <translation>
            <numerusform>etwa %n Minute</numerusform>
            <numerusform>etwa %n Minuten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n Sekunde</numerusform>
            <numerusform>%n Sekunden</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GrowthDialog</name>
    <message>
        <source>Measure the growth</source>
        <translation>Wachstum messen</translation>
    </message>
    <message>
        <source>&amp;n is</source>
        <translation>&amp;n ist</translation>
    </message>
    <message>
        <source>&amp;From</source>
        <translation>&amp;Von</translation>
    </message>
    <message>
        <source>&amp;To</source>
        <translation>&amp;Bis</translation>
    </message>
    <message>
        <source>The program runs up to 12 times, with your permissions.</source>
        <translation>Das Programm läuft bis zu 12-mal, mit deinen Rechten.</translation>
    </message>
</context>
<context>
    <name>GrowthMeasurement</name>
    <message>
        <source>Measuring stopped at n = %1. %2</source>
        <translation>Die Messung endete bei n = %1. %2</translation>
    </message>
</context>
<context>
    <name>GrowthPainter</name>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>%1 at one move a second</source>
        <translation>%1 bei einem Zug je Sekunde</translation>
    </message>
    <message>
        <source>Calls at each depth</source>
        <translation>Aufrufe je Tiefe</translation>
    </message>
    <message>
        <source>Calls in each %1 depths</source>
        <translation>Aufrufe je %1 Tiefen</translation>
    </message>
    <message>
        <source>%1 at depth %2</source>
        <translation>%1 in Tiefe %2</translation>
    </message>
    <message>
        <source>The totals are hidden</source>
        <translation>Die Summen sind verborgen</translation>
    </message>
    <message>
        <source>The growth of these runs has not been measured</source>
        <translation>Das Wachstum dieser Läufe wurde nicht gemessen</translation>
    </message>
    <message>
        <source>Greatest depth for size n</source>
        <translation>Größte Tiefe bei Größe n</translation>
    </message>
</context>
<context>
    <name>GuidedMap</name>
    <message>
        <source>Are you facing a wall? You said Yes, but from the other side you said that there is no wall here. Look again, or undo the wrong answer.</source>
        <translation>Stehst du vor einer Wand? Du sagst Ja, aber von der anderen Seite hast du gesagt, hier sei keine Wand. Sieh noch einmal hin, oder nimm die falsche Antwort zurück.</translation>
    </message>
    <message>
        <source>Are you facing a wall? You said No, but from the other side you said that there is a wall here. Look again, or undo the wrong answer.</source>
        <translation>Stehst du vor einer Wand? Du sagst Nein, aber von der anderen Seite hast du gesagt, hier sei eine Wand. Sieh noch einmal hin, oder nimm die falsche Antwort zurück.</translation>
    </message>
    <message>
        <source>Is the ground ahead marked? You said Yes, but the directions so far never took you to the spot ahead. Look again, or undo the wrong answer.</source>
        <translation>Ist der Boden voraus markiert? Du sagst Ja, aber nach den bisherigen Anweisungen warst du nie auf dem Feld voraus. Sieh noch einmal hin, oder nimm die falsche Antwort zurück.</translation>
    </message>
    <message>
        <source>Is the ground ahead marked? You said No, but an earlier direction told you to mark the spot ahead. Look again, or undo the wrong answer.</source>
        <translation>Ist der Boden voraus markiert? Du sagst Nein, aber nach den bisherigen Anweisungen ist das Feld voraus markiert. Sieh noch einmal hin, oder nimm die falsche Antwort zurück.</translation>
    </message>
    <message>
        <source>There are more answers than the search needs. Remove the extra ones.</source>
        <translation>Die Suche endet vor den Antworten. Lass die nach ihrem Ende weg.</translation>
    </message>
</context>
<context>
    <name>GuidedSearchText</name>
    <message>
        <source>A guided search may take up to %1 answers. Put a maze this large in a file.</source>
        <translation>Eine geführte Suche darf bis zu %1 Antworten brauchen. Lege ein so großes Labyrinth in eine Datei.</translation>
    </message>
    <message>
        <source>%1 is not an answer. Type y, yes, n or no, or undo.</source>
        <translation>%1 ist keine Antwort. Tippe y, yes, n, no oder undo.</translation>
    </message>
    <message>
        <source>Stand on the start, mark it, and face an open spot. Answer y or n; undo takes an answer back.</source>
        <translation>Stell dich auf den Start, markiere ihn, und blicke auf ein freies Feld. Antworte mit y oder n; undo nimmt eine Antwort zurück.</translation>
    </message>
    <message>
        <source>The input ended before the search did.</source>
        <translation>Die Eingabe endete vor der Suche.</translation>
    </message>
    <message>
        <source>There is no answer to take back.</source>
        <translation>Es gibt keine Antwort zum Zurücknehmen.</translation>
    </message>
    <message>
        <source>Answer undone. Go back to where you gave it.</source>
        <translation>Zurückgenommen. Geh dorthin, wo du diese Antwort gegeben hast.</translation>
    </message>
</context>
<context>
    <name>HandRun</name>
    <message>
        <source>Give two pegs for each move, such as AC,AB, and at most %1 moves.</source>
        <translation>Gib je Zug zwei Stäbe an, etwa AC,AB, und höchstens %1 Züge.</translation>
    </message>
    <message>
        <source>Move %1 is not allowed. %2</source>
        <translation>Zug %1 ist nicht erlaubt. %2</translation>
    </message>
    <message numerus="yes">
        <source>Your turn: bring %n disc(s) to C</source>
        <translation>
            <numerusform>Du bist dran: Bringe %n Scheibe nach C</numerusform>
            <numerusform>Du bist dran: Bringe %n Scheiben nach C</numerusform>
        </translation>
    </message>
    <message>
        <source>Drag a disc, or type the two pegs of a move, such as A and C. The minimum is %1.</source>
        <translation>Ziehe eine Scheibe, oder tippe die zwei Stäbe eines Zugs, etwa A und C. Das Minimum ist %1.</translation>
    </message>
    <message>
        <source>Drag a disc, or type the two pegs of a move, such as A and C.</source>
        <translation>Ziehe eine Scheibe, oder tippe die beiden Stäbe eines Zugs, etwa A und C.</translation>
    </message>
    <message>
        <source>Solved in %1</source>
        <translation>Gelöst: %1</translation>
    </message>
    <message>
        <source>That is the minimum: the recursion makes the same moves.</source>
        <translation>Das ist das Minimum: genau die Züge, die die Rekursion macht.</translation>
    </message>
    <message>
        <source>The minimum is %1, so you took %2 more.</source>
        <translation>Das Minimum ist %1, du hast also %2 mehr gebraucht.</translation>
    </message>
    <message>
        <source>Is there a shorter way?</source>
        <translation>Geht es kürzer?</translation>
    </message>
    <message>
        <source>Disc %1 went from %2 to %3</source>
        <translation>Scheibe %1 zog von %2 nach %3</translation>
    </message>
    <message>
        <source>%1 so far; the minimum is %2. Backspace undoes, and ? gives a hint.</source>
        <translation>Bisher %1, das Minimum ist %2. Die Rücktaste nimmt zurück, ? gibt einen Tipp.</translation>
    </message>
    <message>
        <source>%1 so far. Backspace undoes, and ? gives a hint.</source>
        <translation>Bisher %1. Die Rücktaste nimmt zurück, ? gibt einen Tipp.</translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>HelpMenu</name>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>For &amp;students</source>
        <translation>Für &amp;Studierende</translation>
    </message>
    <message>
        <source>For &amp;lecturers</source>
        <translation>Für &amp;Lehrende</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>&amp;Tastenkürzel</translation>
    </message>
    <message>
        <source>&amp;About Recursion Lab</source>
        <translation>Über &amp;Recursion Lab</translation>
    </message>
</context>
<context>
    <name>InputError</name>
    <message>
        <source>That is out of range. Show the totals to see the limit.</source>
        <translation>Das liegt außerhalb des Bereichs. Zeige die Summen, um die Grenze zu sehen.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
</context>
<context>
    <name>JavaBackend</name>
    <message>
        <source>Java was not found.</source>
        <translation>Java wurde nicht gefunden.</translation>
    </message>
    <message>
        <source>%1 can run Java but not compile it: it is a JRE, and not a JDK.</source>
        <translation>%1 kann Java ausführen, aber nicht übersetzen: Es ist ein JRE und kein JDK.</translation>
    </message>
    <message>
        <source>%1 is too old, or does not work (%2).</source>
        <translation>%1 ist zu alt oder funktioniert nicht (%2).</translation>
    </message>
    <message>
        <source>The program has no method main.</source>
        <translation>Das Programm hat keine Methode main.</translation>
    </message>
    <message>
        <source>%1 is not a call of one of the program&apos;s methods.</source>
        <translation>%1 ruft keine Methode des Programms auf.</translation>
    </message>
    <message>
        <source>Get a JDK, version 17 or later, from adoptium.net. %1 The variable JAVA_HOME chooses among several. The examples play without it.</source>
        <translation>Hol dir ein JDK ab Version 17 von adoptium.net. %1 Die Variable JAVA_HOME wählt unter mehreren. Die Beispiele laufen auch ohne.</translation>
    </message>
</context>
<context>
    <name>Lecture</name>
    <message>
        <source>It would end at %1, before it begins at %2. Change one of the two.</source>
        <translation>Sie würde bei %1 enden, vor ihrem Beginn bei %2. Ändere eines von beiden.</translation>
    </message>
    <message>
        <source>Stop %1: %2</source>
        <translation>Station %1: %2</translation>
    </message>
    <message>
        <source>Stop %1, %2: %3</source>
        <translation>Station %1, %2: %3</translation>
    </message>
</context>
<context>
    <name>LectureFileText</name>
    <message>
        <source>Its %1 is missing or damaged.</source>
        <translation>%1 fehlt oder ist beschädigt.</translation>
    </message>
    <message>
        <source>The stack, output and growth panes share one place. Keep only one.</source>
        <translation>Die Bereiche stack, output und growth teilen sich einen Platz. Behalte einen davon.</translation>
    </message>
    <message>
        <source>There is no lesson %1. See recursion-lab --help for their names.</source>
        <translation>Es gibt keine Lektion %1. Die Namen nennt recursion-lab --help.</translation>
    </message>
    <message>
        <source>%1 must be a depth from 1 to %2.</source>
        <translation>%1 muss eine Tiefe von 1 bis %2 sein.</translation>
    </message>
    <message>
        <source>It is not UTF-8 text. If it is a lecture, save it as UTF-8.</source>
        <translation>Das ist kein UTF-8-Text. Falls es eine Vorlesung ist, speichere sie als UTF-8.</translation>
    </message>
    <message>
        <source>It is empty. Get the lecture again.</source>
        <translation>Die Datei ist leer. Besorge die Vorlesung erneut.</translation>
    </message>
    <message>
        <source>It is damaged at line %1 (%2). Fix that line, or get the lecture again.</source>
        <translation>Zeile %1 ist beschädigt (%2). Repariere sie, oder besorge die Vorlesung erneut.</translation>
    </message>
    <message>
        <source>It is not a lecture: its %1 is not %2.</source>
        <translation>Das ist keine Vorlesung: %1 ist nicht %2.</translation>
    </message>
    <message>
        <source>It was saved by a newer Recursion Lab, in format %1, and this one reads up to format %2. Update the program to open it.</source>
        <translation>Sie wurde von einem neueren Recursion Lab im Format %1 gespeichert; dieses liest bis Format %2. Aktualisiere das Programm, um sie zu öffnen.</translation>
    </message>
    <message>
        <source>A lecture may have at most %1 stops. Split it in two.</source>
        <translation>Eine Vorlesung darf höchstens %1 Stationen haben. Teile sie auf.</translation>
    </message>
    <message>
        <source>%1 could mean another step if the code changes. Give call:K, move:K, return:K or output:K.</source>
        <translation>%1 würde mit dem Code seine Bedeutung ändern. Gib call:K, move:K, return:K oder output:K an.</translation>
    </message>
</context>
<context>
    <name>LecturePanel</name>
    <message>
        <source>Title of the lecture</source>
        <translation>Titel der Vorlesung</translation>
    </message>
    <message>
        <source>Stops</source>
        <translation>Stationen</translation>
    </message>
    <message>
        <source>Move the stop up</source>
        <translation>Station nach oben</translation>
    </message>
    <message>
        <source>Move the stop down</source>
        <translation>Station nach unten</translation>
    </message>
    <message>
        <source>Remove the stop</source>
        <translation>Station entfernen</translation>
    </message>
    <message>
        <source>Title of the stop</source>
        <translation>Titel der Station</translation>
    </message>
    <message>
        <source>Note, only for you</source>
        <translation>Notiz, nur für dich</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Show the note</source>
        <translation>Notiz zeigen</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>start, end, call:K, move:K, return:K or output:K</source>
        <translation>start, end, call:K, move:K, return:K oder output:K</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>Hier</translation>
    </message>
    <message>
        <source>Begin the stop at the current step</source>
        <translation>Die Station beim gezeigten Schritt beginnen</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>End the stop at the current step</source>
        <translation>Die Station beim gezeigten Schritt beenden</translation>
    </message>
    <message>
        <source>Use this view</source>
        <translation>Diese Ansicht nehmen</translation>
    </message>
    <message>
        <source>Give the stop the current lesson, step size and panes, and what they hide</source>
        <translation>Der Station die Lektion, die Schrittweite, die gezeigten Bereiche und das darin Verborgene geben</translation>
    </message>
    <message>
        <source>Close the lecture</source>
        <translation>Vorlesung schließen</translation>
    </message>
    <message>
        <source>Question…</source>
        <translation>Frage…</translation>
    </message>
    <message>
        <source>What this stop asks the class</source>
        <translation>Was diese Station das Publikum fragt</translation>
    </message>
</context>
<context>
    <name>LectureStorageText</name>
    <message>
        <source>It cannot be opened (%1). Check the name.</source>
        <translation>Die Datei lässt sich nicht öffnen (%1). Prüfe den Namen.</translation>
    </message>
    <message>
        <source>It is larger than any lecture, which is at most %1 MiB.</source>
        <translation>Die Datei ist größer als jede Vorlesung, die höchstens %1 MiB hat.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>a lecture may take at most %1 MiB, and its programs and mazes take more, so remove the stops that use one of them</source>
        <translation>eine Vorlesung darf höchstens %1 MiB groß sein, und ihre Programme und Labyrinthe brauchen mehr; entferne die Stationen zu einem davon</translation>
    </message>
    <message>
        <source>the file there was saved by a newer Recursion Lab, and is left as it is</source>
        <translation>die Datei dort stammt von einem neueren Recursion Lab und bleibt, wie sie ist</translation>
    </message>
</context>
<context>
    <name>Lectures</name>
    <message>
        <source>Say what it does first</source>
        <translation>Sage zuerst, was sie tut</translation>
    </message>
    <message>
        <source>The puzzle</source>
        <translation>Das Rätsel</translation>
    </message>
    <message>
        <source>State the two rules. Ask the class for the first move: does disc 1 go to B or to C? Most people have to guess, and with eight discs guessing does not work. We need a way to be sure without thinking of every move.</source>
        <translation>Nenne die zwei Regeln. Frage den Saal nach dem ersten Zug: Kommt Scheibe 1 nach B oder nach C? Die meisten müssen raten, und bei acht Scheiben ist Raten aussichtslos. Wir brauchen einen Weg, sicher zu sein, ohne an jeden Zug zu denken.</translation>
    </message>
    <message>
        <source>First, the promise</source>
        <translation>Zuerst das Versprechen</translation>
    </message>
    <message>
        <source>Read the comment aloud, and do not open the code yet. It says what the function does, and nothing about how. Agree with the class that from now on anyone may trust that sentence, even the function itself. Then show the code.</source>
        <translation>Lies den Kommentar vor, und zeige den Code noch nicht. Er sagt, was die Funktion tut, und nichts darüber, wie. Vereinbare mit dem Saal, dass sich ab jetzt jeder auf diesen Satz verlassen darf, auch die Funktion selbst. Decke dann den Code auf.</translation>
    </message>
    <message>
        <source>The base case</source>
        <translation>Der Basisfall</translation>
    </message>
    <message>
        <source>Find the smallest job there is. With one disc the promise can be kept by a single move, and no call. Step through it, and point out that the return is a step too.</source>
        <translation>Suche die kleinste Aufgabe. Bei einer Scheibe hält ein einziger Zug das Versprechen, ganz ohne Aufruf. Geh es durch, und weise darauf hin, dass auch die Rückkehr ein Schritt ist.</translation>
    </message>
    <message>
        <source>Trust the call</source>
        <translation>Vertraue dem Aufruf</translation>
    </message>
    <message>
        <source>Disc 4 cannot move until three discs are out of its way. Moving three discs is just what the function promises, so we ask for it and do not look inside. Three steps solve the puzzle: move the small tower away, move the large disc, put the small tower on top.</source>
        <translation>Scheibe 4 kann erst ziehen, wenn drei Scheiben aus dem Weg sind. Drei Scheiben zu bewegen ist genau das, was die Funktion verspricht, also bitten wir darum und sehen nicht hinein. Drei Bewegungen lösen das Rätsel: kleiner Turm zur Seite, große Scheibe hinüber, kleiner Turm obenauf.</translation>
    </message>
    <message>
        <source>Why we can trust it</source>
        <translation>Warum das Vertrauen verdient ist</translation>
    </message>
    <message>
        <source>Look inside once, with two discs. Each inner call is a base case, and we have seen that it works. So two discs work, and therefore three, and so on. At each return, ask where the program goes on before you press.</source>
        <translation>Sieh einmal hinein, mit zwei Scheiben. Jeder innere Aufruf ist ein Basisfall, und der funktioniert, wie wir gesehen haben. Also gehen zwei Scheiben, daher drei, und so weiter. Frage bei jeder Rückkehr vor dem Drücken, wo das Programm weitermacht.</translation>
    </message>
    <message>
        <source>Each call has its own variables</source>
        <translation>Jeder Aufruf hat eigene Variablen</translation>
    </message>
    <message>
        <source>Watch src, mid and dst change pegs as each call begins. The frames below the top one do not change: every waiting call keeps its own values for later.</source>
        <translation>Beobachte, wie src, mid und dst zu Beginn jedes Aufrufs die Stäbe wechseln. Die Rahmen unter dem obersten ändern sich nicht: Jeder wartende Aufruf behält seine Werte für später.</translation>
    </message>
    <message>
        <source>How many calls for four discs?</source>
        <translation>Wie viele Aufrufe bei vier Scheiben?</translation>
    </message>
    <message>
        <source>Take a vote, and say that the first call counts. The first press shows the calls still to come, and the second the totals: 15 calls and 15 moves. Then step through the moves, or press Space.</source>
        <translation>Lass abstimmen, und sage, dass der erste Aufruf mitzählt. Der erste Druck zeigt die kommenden Aufrufe, der zweite die Summen: 15 Aufrufe und 15 Züge. Geh dann die Züge durch, oder drücke die Leertaste.</translation>
    </message>
    <message>
        <source>And for 64 discs?</source>
        <translation>Und bei 64 Scheiben?</translation>
    </message>
    <message>
        <source>Each disc doubles the work and adds one move. Ask for a guess at how long 64 discs take, at a move a second, before you reveal it.</source>
        <translation>Jede Scheibe verdoppelt die Arbeit und fügt einen Zug hinzu. Lass vor dem Aufdecken schätzen, wie lange 64 Scheiben bei einem Zug je Sekunde dauern.</translation>
    </message>
    <message>
        <source>Without the base case</source>
        <translation>Ohne den Basisfall</translation>
    </message>
    <message>
        <source>Ask what happens if we leave out the test for one disc. Follow n down through 1 and 0. A promise is only useful if some call keeps it without help.</source>
        <translation>Frage, was ohne die Prüfung auf eine Scheibe passiert. Verfolge n hinab über 1 und 0. Ein Versprechen ist nur etwas wert, wenn irgendein Aufruf es ohne Hilfe hält.</translation>
    </message>
    <message>
        <source>A new rule: neighbours only</source>
        <translation>Eine neue Regel: nur Nachbarn</translation>
    </message>
    <message>
        <source>Now no disc may go straight between A and C. Give the class two minutes to write the body, using only the promise. The hint: disc n needs two moves, so where must the smaller discs be for each of them?</source>
        <translation>Jetzt darf keine Scheibe direkt zwischen A und C ziehen. Gib dem Saal zwei Minuten, den Rumpf allein aus dem Versprechen zu schreiben. Der Tipp: Scheibe n braucht zwei Züge; wo müssen die kleineren Scheiben bei jedem davon liegen?</translation>
    </message>
    <message>
        <source>Trust it three times</source>
        <translation>Vertraue dreimal</translation>
    </message>
    <message>
        <source>The small tower goes across, back, and across again, and between those the large disc takes its two steps. We have a new solution, and still never looked inside a call.</source>
        <translation>Der kleine Turm zieht hinüber, zurück und wieder hinüber, und dazwischen macht die große Scheibe ihre zwei Schritte. Wir haben eine neue Lösung und noch immer in keinen Aufruf hineingesehen.</translation>
    </message>
    <message>
        <source>Three times as many</source>
        <translation>Dreimal so viele</translation>
    </message>
    <message>
        <source>Two discs take how many moves? Each disc now triples the work and adds two moves, which gives 8 here and 26 for three discs. Close with the method: say what it does, solve the smallest case, and trust the call.</source>
        <translation>Wie viele Züge brauchen zwei Scheiben? Jede Scheibe verdreifacht nun die Arbeit und fügt zwei Züge hinzu: hier 8, bei drei Scheiben 26. Schließe mit der Methode: Sage, was sie tut, löse den kleinsten Fall, und vertraue dem Aufruf.</translation>
    </message>
    <message>
        <source>Two patterns</source>
        <translation>Zwei Muster</translation>
    </message>
    <message>
        <source>Pattern one: divide and conquer</source>
        <translation>Muster eins: Teile und herrsche</translation>
    </message>
    <message>
        <source>About twelve lines of code drew these mountains. Each half looks like the whole, only smaller. That is the sign of a problem that can be cut into copies of itself.</source>
        <translation>Ein Dutzend Zeilen Code haben diesen Grat gezeichnet. Jede Hälfte sieht aus wie ein ganzer Grat, nur kleiner, und daran erkennt man ein Problem, das sich in Kopien seiner selbst zerlegen lässt.</translation>
    </message>
    <message>
        <source>The promise: draw between two heights</source>
        <translation>Das Versprechen: zwischen zwei Höhen zeichnen</translation>
    </message>
    <message>
        <source>Start with the promise. Ask what the smallest job is, and how a larger one could be made of two smaller ones. Then reveal the code.</source>
        <translation>Beginne mit dem Versprechen. Frage nach der kleinsten Aufgabe, und wie sich eine größere aus zwei kleineren bauen ließe. Decke dann den Code auf.</translation>
    </message>
    <message>
        <source>Split once, and trust both halves</source>
        <translation>Einmal teilen, beiden Hälften vertrauen</translation>
    </message>
    <message>
        <source>The call moves its midpoint, and gives each half to a call that we do not look into. The halves share only mid, so one cannot change the other.</source>
        <translation>Der Aufruf verschiebt seine Mitte und gibt jede Hälfte an einen Aufruf, in den wir nicht hineinsehen. Die Hälften teilen nur mid, also kann keine die andere verderben.</translation>
    </message>
    <message>
        <source>Width 8, epsilon 1: how many calls?</source>
        <translation>Breite 8, Epsilon 1: wie viele Aufrufe?</translation>
    </message>
    <message>
        <source>Take answers first, and say that the first call counts. Expect 8, the number of pieces, and 14, which forgets the first call. Reveal the tree and add up its rows: 1 + 2 + 4 + 8 = 15. Then walk the calls in their order.</source>
        <translation>Sammle erst Antworten, und sage, dass der erste Aufruf mitzählt. Rechne mit 8, der Zahl der Stücke, und mit 14, wo der erste Aufruf fehlt. Decke den Baum auf und addiere seine Reihen: 1 + 2 + 4 + 8 = 15. Geh dann die Aufrufe der Reihe nach durch.</translation>
    </message>
    <message>
        <source>Up by the width, then down, in turn: what is printed?</source>
        <translation>Abwechselnd um die Breite auf und ab: Was wird ausgegeben?</translation>
    </message>
    <message>
        <source>Nothing is random now. The first level raises its midpoint by its width, the second lowers it by its own width, and so on. Have everyone write down the eight numbers printed, with left and right at 0, width 8 and epsilon 1.</source>
        <translation>Nichts ist mehr zufällig. Die erste Ebene hebt ihre Mitte um ihre Breite, die zweite senkt sie um ihre eigene Breite, und so weiter. Lass alle die acht ausgegebenen Zahlen aufschreiben, mit links und rechts 0, Breite 8 und Epsilon 1.</translation>
    </message>
    <message>
        <source>Check your eight numbers</source>
        <translation>Prüfe deine acht Zahlen</translation>
    </message>
    <message>
        <source>Before each piece is finished, ask for its number. The line prints 2, 0, 6, 8, 6, 0, 2, 0. Only base cases print, and they are reached from left to right.</source>
        <translation>Frage vor jedem fertigen Stück nach seiner Zahl. Die Linie gibt 2, 0, 6, 8, 6, 0, 2, 0 aus. Nur Basisfälle geben aus, und sie werden von links nach rechts erreicht.</translation>
    </message>
    <message>
        <source>Pattern two: try everything</source>
        <translation>Muster zwei: Probiere alles</translation>
    </message>
    <message>
        <source>Here the problem cannot be cut in half, because we do not know which way is right. So we try each way, and come back from those that fail. Read the promise: coming back is part of it.</source>
        <translation>Hier lässt sich das Problem nicht halbieren, denn wir kennen den richtigen Weg nicht. Also probieren wir jeden und kommen von den falschen zurück. Lies das Versprechen: Das Zurückkommen gehört dazu.</translation>
    </message>
    <message>
        <source>Three calls in, three returns out</source>
        <translation>Drei Aufrufe hinein, dreimal zurück</translation>
    </message>
    <message>
        <source>Each spot on the path is one frame on the stack. After the treasure is found, every caller still finishes its turns, so that the explorer ends where that call began.</source>
        <translation>Jedes Feld auf dem Weg ist ein Rahmen auf dem Stapel. Nach dem Fund des Schatzes beendet jeder Aufrufer noch seine Drehungen, damit er den Forscher so hinterlässt, wie er ihn vorfand.</translation>
    </message>
    <message>
        <source>Backtracking</source>
        <translation>Backtracking</translation>
    </message>
    <message>
        <source>A dead end ends one call, and not the search. Its caller goes on with the next direction. Ask where the next call will be, each time the explorer is stuck.</source>
        <translation>Eine Sackgasse beendet einen Aufruf, nicht die Suche. Sein Aufrufer macht mit der nächsten Richtung weiter. Frage jedes Mal, wenn der Forscher feststeckt, wo der nächste Aufruf sein wird.</translation>
    </message>
    <message>
        <source>Why mark the ground?</source>
        <translation>Wozu den Boden markieren?</translation>
    </message>
    <message>
        <source>This explorer leaves no marks. Ask what will happen at the wall in the middle. The marks make each job smaller: there is one unmarked spot fewer with every call.</source>
        <translation>Dieser Forscher markiert nichts. Frage, was an der Säule passieren wird. Erst die Markierungen machen jede Aufgabe kleiner: Mit jedem Aufruf gibt es ein unmarkiertes Feld weniger.</translation>
    </message>
    <message>
        <source>Ten rows, twenty columns: how many calls?</source>
        <translation>Zehn Zeilen, zwanzig Spalten: wie viele Aufrufe?</translation>
    </message>
    <message>
        <source>Ask for the most calls that such a maze can cause, the first one included. A spot is marked as it is entered, so none gets two calls. With no treasure to stop the search, each gets one: 200, the first call and 199 recursive ones. The last press shows the whole search.</source>
        <translation>Frage, wie viele Aufrufe so ein Labyrinth höchstens auslöst, den ersten eingeschlossen. Ein Feld wird beim Betreten markiert, also bekommt keines zwei. Ohne Schatz, der die Suche beendet, bekommt jedes einen: 200, den ersten und 199 rekursive. Der letzte Druck zeigt die ganze Suche.</translation>
    </message>
    <message>
        <source>Five programs</source>
        <translation>Fünf Programme</translation>
    </message>
    <message>
        <source>Factorial: trust the smaller call</source>
        <translation>Fakultät: dem kleineren Aufruf vertrauen</translation>
    </message>
    <message>
        <source>Read the promise aloud. Then take the leap of faith: factorial(4) keeps its promise in one step, and one multiplication is left to do.</source>
        <translation>Lies das Versprechen vor. Wage dann den Vertrauenssprung: factorial(4) hält sein Versprechen in einem Schritt, und eine Multiplikation bleibt übrig.</translation>
    </message>
    <message>
        <source>Now look inside: the way down</source>
        <translation>Nun hineinsehen: der Weg nach unten</translation>
    </message>
    <message>
        <source>Each call gets an n of its own, and waits. Nothing has been multiplied yet. Point at the stack as it grows.</source>
        <translation>Jeder Aufruf bekommt sein eigenes n und wartet. Noch wurde nichts multipliziert. Zeige auf den wachsenden Stapel.</translation>
    </message>
    <message>
        <source>Five calls are waiting</source>
        <translation>Fünf Aufrufe warten</translation>
    </message>
    <message>
        <source>Let them vote by letter. Many expect that a base case ends the whole recursion.</source>
        <translation>Lass per Buchstabe abstimmen. Viele erwarten, dass ein Basisfall die ganze Rekursion beendet.</translation>
    </message>
    <message>
        <source>The way back up</source>
        <translation>Der Weg zurück nach oben</translation>
    </message>
    <message>
        <source>Each waiting call goes on exactly where it stopped, with the result of the smaller one.</source>
        <translation>Jeder wartende Aufruf macht genau dort weiter, wo er stand, mit dem Ergebnis des kleineren.</translation>
    </message>
    <message>
        <source>Fibonacci: two smaller calls</source>
        <translation>Fibonacci: zwei kleinere Aufrufe</translation>
    </message>
    <message>
        <source>Give them a minute to sketch the tree before they vote.</source>
        <translation>Gib ihnen vor der Abstimmung eine Minute, um den Baum zu skizzieren.</translation>
    </message>
    <message>
        <source>How many calls of fib does fib(6) take, itself included?</source>
        <translation>Wie viele Aufrufe von fib braucht fib(6), sich selbst eingeschlossen?</translation>
    </message>
    <message>
        <source>Every call with n of 2 or more makes two more, and many repeat work.</source>
        <translation>Jeder Aufruf mit n ab 2 macht zwei weitere, und viele wiederholen Arbeit.</translation>
    </message>
    <message>
        <source>The same work, again and again</source>
        <translation>Immer wieder dieselbe Arbeit</translation>
    </message>
    <message>
        <source>A red outline marks a call that repeats an earlier one. To try a larger n, press F2, change the 6, and press Ctrl+R.</source>
        <translation>Ein roter Rand markiert einen Aufruf, der einen früheren wiederholt. Für ein größeres n drücke F2, ändere die 6 und drücke Strg+R.</translation>
    </message>
    <message>
        <source>Without and with a memo</source>
        <translation>Ohne und mit Memo</translation>
    </message>
    <message>
        <source>Both begin alike. Watch for the first call that the memo answers at once.</source>
        <translation>Beide beginnen gleich. Achte auf den ersten Aufruf, den das Memo sofort beantwortet.</translation>
    </message>
    <message>
        <source>The gap grows with n</source>
        <translation>Der Abstand wächst mit n</translation>
    </message>
    <message>
        <source>These counts were measured by running both programs. One curve is a straight line, and the other is not.</source>
        <translation>Diese Zahlen wurden an Läufen beider Programme gemessen. Eine Kurve ist eine Gerade, die andere nicht.</translation>
    </message>
    <message>
        <source>Merge sort: trust both halves</source>
        <translation>Mergesort: beiden Hälften vertrauen</translation>
    </message>
    <message>
        <source>The leap of faith again. Each half is sorted in one step, and only the merge is left.</source>
        <translation>Wieder der Vertrauenssprung. Jede Hälfte wird in einem Schritt sortiert, und nur das Mischen bleibt übrig.</translation>
    </message>
    <message>
        <source>Two sorted halves</source>
        <translation>Zwei sortierte Hälften</translation>
    </message>
    <message>
        <source>Ask them to defend their choice to a neighbour first.</source>
        <translation>Lass sie ihre Wahl zuerst dem Nachbarn gegenüber begründen.</translation>
    </message>
    <message>
        <source>Both halves are sorted. At most how many comparisons will merging these 8 numbers take?</source>
        <translation>Beide Hälften sind sortiert. Wie viele Vergleiche braucht das Mischen dieser 8 Zahlen höchstens?</translation>
    </message>
    <message>
        <source>Each comparison puts one number in its place, and the last needs none.</source>
        <translation>Jeder Vergleich bringt eine Zahl an ihren Platz, und die letzte braucht keinen.</translation>
    </message>
    <message>
        <source>N queens: choose, explore, undo</source>
        <translation>N Damen: wählen, erkunden, zurücknehmen</translation>
    </message>
    <message>
        <source>Each waiting call owns one queen. When a row has no safe place, the call before it takes its queen back.</source>
        <translation>Jedem wartenden Aufruf gehört eine Dame. Hat eine Reihe keinen sicheren Platz, nimmt der Aufruf davor seine Dame zurück.</translation>
    </message>
    <message>
        <source>A search tree is recursive itself</source>
        <translation>Ein Suchbaum ist selbst rekursiv</translation>
    </message>
    <message>
        <source>Each node is the root of a smaller tree, so walk() can leave each side to a smaller call.</source>
        <translation>Jeder Knoten ist die Wurzel eines kleineren Baums, also kann walk() jede Seite einem kleineren Aufruf überlassen.</translation>
    </message>
    <message>
        <source>The height of the tree</source>
        <translation>Die Höhe des Baums</translation>
    </message>
    <message>
        <source>The last leap of faith: trust the heights of both sides, and add one.</source>
        <translation>Der letzte Vertrauenssprung: Vertraue den Höhen beider Seiten und zähle eins dazu.</translation>
    </message>
    <message>
        <source>Trust that the left side has height 2, and the right side 3. What does this call return?</source>
        <translation>Vertraue darauf, dass die linke Seite die Höhe 2 hat und die rechte 3. Was gibt dieser Aufruf zurück?</translation>
    </message>
    <message>
        <source>One level for the node itself, on top of its taller side.</source>
        <translation>Eine Ebene für den Knoten selbst, zusätzlich zu seiner höheren Seite.</translation>
    </message>
</context>
<context>
    <name>LessonBar</name>
    <message>
        <source>Practise</source>
        <translation>Üben</translation>
    </message>
    <message>
        <source>Answer questions, move the discs yourself, or break the code</source>
        <translation>Fragen beantworten, die Scheiben selbst bewegen oder den Code kaputt machen</translation>
    </message>
</context>
<context>
    <name>LessonCall</name>
    <message>
        <source>Name a lesson right after the command, one of: %1.</source>
        <translation>Nenne direkt nach dem Befehl eine dieser Lektionen: %1.</translation>
    </message>
    <message>
        <source>There is no lesson %1. Give one of: %2.</source>
        <translation>Es gibt keine Lektion %1. Gib eine davon an: %2.</translation>
    </message>
    <message>
        <source>%1 is not part of any option.</source>
        <translation>%1 gehört zu keiner Option.</translation>
    </message>
    <message>
        <source>%1 The options here are: %2.</source>
        <translation>%1 Die Optionen hier sind: %2.</translation>
    </message>
    <message>
        <source>of a lesson&apos;s code and of an example&apos;s: cpp, python or java</source>
        <translation>für den Code der Lektionen und Beispiele: cpp, python oder java</translation>
    </message>
    <message>
        <source>Two runs step together by call or by move.</source>
        <translation>Zwei Läufe gehen gemeinsam nach Aufrufen oder nach Zügen weiter.</translation>
    </message>
    <message>
        <source>show and export: a second run, side by side</source>
        <translation>show und export: ein zweiter Lauf daneben</translation>
    </message>
    <message>
        <source>Only a program can be recorded. Give program, and then --source.</source>
        <translation>Nur ein Programm lässt sich aufzeichnen. Gib program an und dann --source.</translation>
    </message>
</context>
<context>
    <name>LimitedProcessText</name>
    <message>
        <source>The compiled program could not be started (%1). If programs may not run from the temporary folder, set %2 to one where they may.</source>
        <translation>Das übersetzte Programm ließ sich nicht starten (%1). Dürfen im temporären Ordner keine Programme laufen, setze %2 auf einen, in dem sie es dürfen.</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Recursion Lab</source>
        <translation>Recursion Lab</translation>
    </message>
    <message>
        <source>&amp;Lesson</source>
        <translation>&amp;Lektion</translation>
    </message>
    <message>
        <source>E&amp;xamples…</source>
        <translation>Bei&amp;spiele…</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Factorial, Fibonacci, sorting, backtracking, trees and more</source>
        <translation>Fakultät, Fibonacci, Sortieren, Backtracking, Bäume und mehr</translation>
    </message>
    <message>
        <source>Edit the &amp;code</source>
        <translation>&amp;Code bearbeiten</translation>
    </message>
    <message>
        <source>Measure the &amp;growth…</source>
        <translation>&amp;Wachstum messen…</translation>
    </message>
    <message>
        <source>Measure…</source>
        <translation>Messen…</translation>
    </message>
    <message>
        <source>Run the program for a range of n, and plot its calls and its depth</source>
        <translation>Das Programm für mehrere n ausführen und Aufrufe und Tiefe auftragen</translation>
    </message>
</context>
<context>
    <name>Mark</name>
    <message>
        <source>Correct</source>
        <translation>Richtig</translation>
    </message>
    <message>
        <source>Not the shortest</source>
        <translation>Nicht am kürzesten</translation>
    </message>
    <message>
        <source>Illegal move</source>
        <translation>Unerlaubter Zug</translation>
    </message>
    <message>
        <source>Unsolved</source>
        <translation>Ungelöst</translation>
    </message>
    <message>
        <source>Another peg</source>
        <translation>Anderer Stab</translation>
    </message>
    <message>
        <source>Another size</source>
        <translation>Andere Größe</translation>
    </message>
    <message>
        <source>Not recursive</source>
        <translation>Nicht rekursiv</translation>
    </message>
    <message>
        <source>No moves</source>
        <translation>Keine Züge</translation>
    </message>
    <message>
        <source>Wrong output</source>
        <translation>Falsche Ausgabe</translation>
    </message>
    <message>
        <source>Does not compile</source>
        <translation>Kompiliert nicht</translation>
    </message>
    <message>
        <source>Crashed</source>
        <translation>Abgestürzt</translation>
    </message>
    <message>
        <source>Had to be stopped</source>
        <translation>Musste angehalten werden</translation>
    </message>
    <message>
        <source>No program</source>
        <translation>Kein Programm</translation>
    </message>
    <message>
        <source>Not judged</source>
        <translation>Nicht bewertet</translation>
    </message>
</context>
<context>
    <name>MarkCommandText</name>
    <message>
        <source>Marking was interrupted.</source>
        <translation>Das Bewerten wurde unterbrochen.</translation>
    </message>
    <message>
        <source>Writing the pages… %1%</source>
        <translation>Seiten werden geschrieben… %1 %</translation>
    </message>
    <message>
        <source>or -o; ends in .csv or .html; repeatable</source>
        <translation>oder -o; endet auf .csv oder .html; wiederholbar</translation>
    </message>
    <message>
        <source>replace what exists</source>
        <translation>Vorhandenes ersetzen</translation>
    </message>
    <message>
        <source>Give hanoi, adjacent or output, and then the folder or the zip with the submissions.</source>
        <translation>Gib hanoi, adjacent oder output an und dann den Ordner oder das Zip mit den Abgaben.</translation>
    </message>
    <message>
        <source>Marking… %1 of %2</source>
        <translation>Bewerten… %1 von %2</translation>
    </message>
</context>
<context>
    <name>MarkDialog</name>
    <message>
        <source>Mark a class</source>
        <translation>Kurs bewerten</translation>
    </message>
    <message>
        <source>&amp;Submissions</source>
        <translation>&amp;Abgaben</translation>
    </message>
    <message>
        <source>A folder or a zip, as the course site delivers it</source>
        <translation>Ein Ordner oder Zip, wie die Lernplattform es liefert</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Ordner…</translation>
    </message>
    <message>
        <source>Zip…</source>
        <translation>Zip…</translation>
    </message>
    <message>
        <source>&amp;Exercise</source>
        <translation>A&amp;ufgabe</translation>
    </message>
    <message>
        <source>Hanoi</source>
        <translation>Hanoi</translation>
    </message>
    <message>
        <source>Adjacent Hanoi</source>
        <translation>Nachbar-Hanoi</translation>
    </message>
    <message>
        <source>Any, by its output</source>
        <translation>Beliebig, nach Ausgabe</translation>
    </message>
    <message>
        <source>&amp;Discs</source>
        <translation>&amp;Scheiben</translation>
    </message>
    <message>
        <source>&amp;Goal</source>
        <translation>&amp;Ziel</translation>
    </message>
    <message>
        <source>C</source>
        <translation>C</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>B or C</source>
        <translation>B oder C</translation>
    </message>
    <message>
        <source>A folder with NAME.in and NAME.out</source>
        <translation>Ein Ordner mit NAME.in und NAME.out</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>Fälle</translation>
    </message>
    <message>
        <source>Must &amp;recurse</source>
        <translation>Nur &amp;rekursiv</translation>
    </message>
    <message>
        <source>Run them &amp;without isolation, with my own permissions</source>
        <translation>&amp;Ohne Isolierung ausführen, mit meinen eigenen Rechten</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Bewertungen</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>Als CSV speichern…</translation>
    </message>
    <message>
        <source>Save as web pages…</source>
        <translation>Als Webseiten speichern…</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Bewerten</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>MarkReportsText</name>
    <message>
        <source>Student</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Recursive</source>
        <translation>Rekursiv</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Bewertungen</translation>
    </message>
</context>
<context>
    <name>MarkerText</name>
    <message>
        <source>Its result is right, but none of its functions calls itself.</source>
        <translation>Das Ergebnis stimmt, aber keine Funktion ruft sich selbst auf.</translation>
    </message>
    <message>
        <source>It has no source in C, C++, Python or Java.</source>
        <translation>Sie enthält keinen Quelltext in C, C++, Python oder Java.</translation>
    </message>
    <message>
        <source>Correct: %1 of %2.</source>
        <translation>Richtig: %1 von %2.</translation>
    </message>
    <message>
        <source>Not judged: %1. %2</source>
        <translation>Nicht bewertet: %1. %2</translation>
    </message>
</context>
<context>
    <name>MazeCaptions</name>
    <message>
        <source>The explorer no longer marks the ground</source>
        <translation>Der Forscher markiert den Boden nicht mehr</translation>
    </message>
    <message>
        <source>What will go wrong, and when? Step through it and see.</source>
        <translation>Was geht schief, und wann? Geh es durch und sieh nach.</translation>
    </message>
    <message>
        <source>Be guided through a maze of your own</source>
        <translation>Lass dich durch dein eigenes Labyrinth führen</translation>
    </message>
    <message>
        <source>Search a maze that has no treasure</source>
        <translation>Durchsuche ein Labyrinth ohne Schatz</translation>
    </message>
    <message>
        <source>Find the treasure</source>
        <translation>Finde den Schatz</translation>
    </message>
    <message>
        <source>The explorer sees only the spot ahead, and marks the ground to avoid going in circles.</source>
        <translation>Der Forscher sieht nur das Feld vor sich und markiert den Boden, um nicht im Kreis zu gehen.</translation>
    </message>
    <message>
        <source>traverseMaze() begins</source>
        <translation>traverseMaze() beginnt</translation>
    </message>
    <message>
        <source>Its job is the spot ahead, and everything after it.</source>
        <translation>Seine Aufgabe ist das Feld voraus und alles dahinter.</translation>
    </message>
    <message>
        <source>The mark keeps any later call from searching this spot again.</source>
        <translation>Die Markierung hält spätere Aufrufe davon ab, dieses Feld erneut zu durchsuchen.</translation>
    </message>
    <message>
        <source>The explorer is back where this call began.</source>
        <translation>So steht der Forscher wieder, wie dieser Aufruf ihn vorfand.</translation>
    </message>
    <message>
        <source>There are three ways to try: left, ahead and right.</source>
        <translation>Drei Wege sind zu probieren: links, geradeaus und rechts.</translation>
    </message>
    <message>
        <source>Call traverseMaze() for the spot ahead</source>
        <translation>Rufe traverseMaze() für das Feld voraus auf</translation>
    </message>
    <message>
        <source>The new call will search that whole way, and bring the explorer back here.</source>
        <translation>Der neue Aufruf durchsucht diesen ganzen Weg und bringt den Forscher hierher zurück.</translation>
    </message>
    <message>
        <source>The treasure is carried one spot nearer to the start.</source>
        <translation>Der Schatz wird ein Feld näher zum Start getragen.</translation>
    </message>
    <message>
        <source>Nothing was found this way, so the explorer backtracks.</source>
        <translation>Auf diesem Weg war nichts, also geht der Forscher zurück.</translation>
    </message>
    <message>
        <source>Another way from the start is still open and unmarked.</source>
        <translation>Ein anderer Weg vom Start ist noch frei und unmarkiert.</translation>
    </message>
    <message>
        <source>Call traverseMaze() from the start</source>
        <translation>Rufe traverseMaze() vom Start aus auf</translation>
    </message>
    <message>
        <source>The spot ahead is open and unmarked.</source>
        <translation>Das Feld voraus ist frei und unmarkiert.</translation>
    </message>
    <message>
        <source>Step forward and mark the ground</source>
        <translation>Geh vor und markiere den Boden</translation>
    </message>
    <message>
        <source>Pick up the treasure and step backward</source>
        <translation>Nimm den Schatz und geh einen Schritt zurück</translation>
    </message>
    <message>
        <source>Turn left 90 degrees</source>
        <translation>Dreh dich um 90 Grad nach links</translation>
    </message>
    <message>
        <source>Step forward, then turn 180 degrees</source>
        <translation>Geh vor, dann dreh dich um 180 Grad</translation>
    </message>
    <message>
        <source>Turn right 90 degrees</source>
        <translation>Dreh dich um 90 Grad nach rechts</translation>
    </message>
    <message>
        <source>Step forward, and leave no mark</source>
        <translation>Geh vor, ohne zu markieren</translation>
    </message>
    <message>
        <source>This is the broken line: nothing will show that the explorer was here.</source>
        <translation>Das ist die kaputte Zeile: Nichts wird zeigen, dass der Forscher hier war.</translation>
    </message>
    <message>
        <source>Is the ground ahead marked? No</source>
        <translation>Ist der Boden voraus markiert? Nein</translation>
    </message>
    <message>
        <source>With no marks, a spot that was searched looks just like a new one.</source>
        <translation>Ohne Markierungen sieht ein durchsuchtes Feld aus wie ein neues.</translation>
    </message>
    <message>
        <source>No error this time</source>
        <translation>Noch einmal gut gegangen</translation>
    </message>
    <message>
        <source>The search ended before it went round in circles. Try the maze called “A loop”.</source>
        <translation>Die Suche endete, bevor sie im Kreis ging. Probiere das Labyrinth „Ein Rundweg“.</translation>
    </message>
    <message>
        <source>Stopped: main makes the same call for ever</source>
        <translation>Angehalten: main macht ewig denselben Aufruf</translation>
    </message>
    <message>
        <source>The way that had no treasure still looks new, so it is searched again and again, and no other way is tried.</source>
        <translation>Der vergeblich durchsuchte Weg sieht weiter neu aus, also wird er immer wieder durchsucht und kein anderer probiert.</translation>
    </message>
    <message>
        <source>Stopped at depth %1: the explorer is going in circles</source>
        <translation>Bei Tiefe %1 angehalten: Der Forscher geht im Kreis</translation>
    </message>
    <message>
        <source>The maze has only %1 open spots, so the stack holds the same ones again and again. A real program goes on until its stack overflows.</source>
        <translation>Das Labyrinth hat nur %1 freie Felder, also liegen immer wieder dieselben auf dem Stapel. Ein echtes Programm läuft, bis sein Stapel überläuft.</translation>
    </message>
    <message>
        <source>Is the ground ahead marked?</source>
        <translation>Ist der Boden voraus markiert?</translation>
    </message>
    <message>
        <source>Are you facing a wall?</source>
        <translation>Stehst du vor einer Wand?</translation>
    </message>
    <message>
        <source>Have you found the treasure?</source>
        <translation>Hast du den Schatz gefunden?</translation>
    </message>
    <message>
        <source>Answer Yes or No.</source>
        <translation>Antworte mit Ja oder Nein.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Have you found the treasure? Yes</source>
        <translation>Hast du den Schatz gefunden? Ja</translation>
    </message>
    <message>
        <source>This is a base case: no further call is needed.</source>
        <translation>Das ist ein Basisfall: Kein weiterer Aufruf ist nötig.</translation>
    </message>
    <message>
        <source>Are you facing a wall? Yes</source>
        <translation>Stehst du vor einer Wand? Ja</translation>
    </message>
    <message>
        <source>This way is a dead end, so no call is made.</source>
        <translation>Dieser Weg ist eine Sackgasse, also gibt es keinen Aufruf.</translation>
    </message>
    <message>
        <source>Is the ground ahead marked? Yes</source>
        <translation>Ist der Boden voraus markiert? Ja</translation>
    </message>
    <message>
        <source>The explorer has been there, so no call is made.</source>
        <translation>Der Forscher war schon dort, also gibt es keinen Aufruf.</translation>
    </message>
    <message>
        <source>Have you found the treasure? No</source>
        <translation>Hast du den Schatz gefunden? Nein</translation>
    </message>
    <message>
        <source>So the search goes on from this spot.</source>
        <translation>Also geht die Suche von diesem Feld aus weiter.</translation>
    </message>
    <message>
        <source>Are you facing a wall? No</source>
        <translation>Stehst du vor einer Wand? Nein</translation>
    </message>
    <message>
        <source>The way is open, but it may have been searched already.</source>
        <translation>Der Weg ist frei, aber vielleicht schon durchsucht.</translation>
    </message>
    <message>
        <source>The spot is open and new, so it gets a call.</source>
        <translation>Das Feld ist frei und neu, also einen Aufruf wert.</translation>
    </message>
    <message>
        <source>After this third turn, the explorer faces the way they came.</source>
        <translation>Nach dieser dritten Drehung blickt der Forscher dorthin, woher er kam.</translation>
    </message>
    <message>
        <source>The treasure is found, but the turns are still needed to face the way back.</source>
        <translation>Der Schatz ist gefunden, aber die Drehungen sind noch nötig, um zum Rückweg zu blicken.</translation>
    </message>
    <message>
        <source>No treasure that way, so try the next.</source>
        <translation>Dieser Weg brachte nichts, also probiere den nächsten.</translation>
    </message>
    <message>
        <source>traverseMaze() returns true</source>
        <translation>traverseMaze() gibt true zurück</translation>
    </message>
    <message>
        <source>traverseMaze() returns false</source>
        <translation>traverseMaze() gibt false zurück</translation>
    </message>
    <message>
        <source>The explorer is back at the start, and main gets the answer.</source>
        <translation>Der Forscher ist zurück am Start, und main bekommt die Antwort.</translation>
    </message>
    <message>
        <source>The treasure lies on the start, so no call was made.</source>
        <translation>Der Schatz liegt auf dem Start, also gab es keinen Aufruf.</translation>
    </message>
    <message>
        <source>Walls surround the start, so no call was made.</source>
        <translation>Der Start ist eingemauert, also gab es keinen Aufruf.</translation>
    </message>
    <message>
        <source>You found it!</source>
        <translation>Du hast ihn gefunden!</translation>
    </message>
    <message>
        <source>No treasure can be reached</source>
        <translation>Kein Schatz ist erreichbar</translation>
    </message>
    <message>
        <source>It took %1, the first included: one for each spot entered.</source>
        <translation>Es brauchte %1, den ersten eingeschlossen: einen je betretenem Feld.</translation>
    </message>
    <message>
        <source>promises to search on from row %1, column %2, and come back</source>
        <translation>verspricht, ab Zeile %1, Spalte %2 zu suchen und zurückzukommen</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>no wall</source>
        <translation>keine Wand</translation>
    </message>
    <message>
        <source>marked</source>
        <translation>markiert</translation>
    </message>
    <message>
        <source>no mark</source>
        <translation>unmarkiert</translation>
    </message>
    <message>
        <source>At most %1, one for each spot. The treasure ends this search after %2.</source>
        <translation>Höchstens %1, einer je Feld. Der Schatz beendet diese Suche nach %2.</translation>
    </message>
    <message>
        <source>You need a maze on paper, which the computer cannot see. Mark its start, and face an open spot.</source>
        <translation>Du brauchst ein Labyrinth auf Papier, das der Computer nicht sieht. Markiere den Start, und blicke auf ein freies Feld.</translation>
    </message>
    <message>
        <source>Its caller stores the result in “found” to finish line %1, and goes on at line %2.</source>
        <translation>Sein Aufrufer beendet Zeile %1, indem er das in found speichert, und macht in Zeile %2 weiter.</translation>
    </message>
    <message>
        <source>Entering every spot would take %1, but the treasure came first.</source>
        <translation>Für alle Felder wären %1 nötig, aber der Schatz kam vorher.</translation>
    </message>
    <message>
        <source>Entering every spot would take %1, but the rest cannot be reached.</source>
        <translation>Für alle Felder wären %1 nötig, aber die übrigen sind unerreichbar.</translation>
    </message>
</context>
<context>
    <name>MazeControls</name>
    <message>
        <source>Which maze</source>
        <translation>Welches Labyrinth</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Generate the maze of the next seed</source>
        <translation>Das Labyrinth des nächsten Seeds erzeugen</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>Kreise</translation>
    </message>
    <message>
        <source>Treasure</source>
        <translation>Schatz</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>Nebel</translation>
    </message>
    <message>
        <source>Show only what the explorer has seen</source>
        <translation>Nur zeigen, was der Forscher gesehen hat</translation>
    </message>
    <message>
        <source>&amp;Edit the maze</source>
        <translation>Labyrinth &amp;bearbeiten</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Draw walls, and move the start and the treasure (E)</source>
        <translation>Wände zeichnen, Start und Schatz verschieben (E)</translation>
    </message>
    <message>
        <source>&amp;Fog</source>
        <translation>&amp;Nebel</translation>
    </message>
</context>
<context>
    <name>MazeDrawingText</name>
    <message>
        <source>On the call stack</source>
        <translation>Auf dem Aufrufstapel</translation>
    </message>
    <message>
        <source>Marked, dead end</source>
        <translation>Markiert, aufgegeben</translation>
    </message>
    <message>
        <source>Way to the treasure</source>
        <translation>Weg zum Schatz</translation>
    </message>
    <message>
        <source>Treasure</source>
        <translation>Schatz</translation>
    </message>
</context>
<context>
    <name>MazeEditBar</name>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Save the maze…</source>
        <translation>Labyrinth &amp;speichern…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
</context>
<context>
    <name>MazeFamiliesText</name>
    <message>
        <source>The file does not say where the treasure is.</source>
        <translation>Die Datei sagt nicht, wo der Schatz liegt.</translation>
    </message>
    <message>
        <source>Give --treasure ROW,COLUMN or --no-treasure.</source>
        <translation>Gib --treasure ZEILE,SPALTE oder --no-treasure an.</translation>
    </message>
    <message>
        <source>%1 cannot be part of a maze. Save the maze as plain text.</source>
        <translation>%1 kann nicht Teil eines Labyrinths sein. Speichere es als reinen Text.</translation>
    </message>
    <message>
        <source>This is not a maze: it has %1 different characters. A maze has only a few, for wall, floor, start and treasure.</source>
        <translation>Das ist kein Labyrinth: Es hat %1 verschiedene Zeichen, ein Labyrinth aber nur wenige für Wand, Boden, Start und Schatz.</translation>
    </message>
    <message>
        <source>The file does not say which of its characters are walls.</source>
        <translation>Die Datei sagt nicht, welche ihrer Zeichen Wände sind.</translation>
    </message>
    <message>
        <source>Name them with --wall.</source>
        <translation>Nenne sie mit --wall.</translation>
    </message>
    <message>
        <source>%1 has no meaning in this kind of maze.</source>
        <translation>%1 hat in dieser Art Labyrinth keine Bedeutung.</translation>
    </message>
    <message>
        <source>Use S for the start and T for treasure.</source>
        <translation>Nimm S für den Start und T für den Schatz.</translation>
    </message>
    <message>
        <source>Change it, or name the walls with --wall.</source>
        <translation>Ändere es, oder nenne die Wände mit --wall.</translation>
    </message>
    <message>
        <source>%1,%2 lies outside the maze. Give a row from 0 to %3 and a column from 0 to %4.</source>
        <translation>%1,%2 liegt außerhalb des Labyrinths. Gib eine Zeile von 0 bis %3 und eine Spalte von 0 bis %4 an.</translation>
    </message>
    <message>
        <source>%1,%2 is a wall. Give an open cell, as row,column from 0.</source>
        <translation>%1,%2 ist eine Wand. Gib ein freies Feld an, als Zeile,Spalte ab 0.</translation>
    </message>
    <message>
        <source>this is a second start.</source>
        <translation>Das ist ein zweiter Start.</translation>
    </message>
    <message>
        <source>Keep just one, or choose with --start ROW,COLUMN.</source>
        <translation>Behalte nur einen, oder wähle mit --start ZEILE,SPALTE.</translation>
    </message>
    <message>
        <source>The maze has no start.</source>
        <translation>Das Labyrinth hat keinen Start.</translation>
    </message>
    <message>
        <source>Mark one, or give --start ROW,COLUMN.</source>
        <translation>Markiere einen, oder gib --start ZEILE,SPALTE an.</translation>
    </message>
</context>
<context>
    <name>MazeGalleryText</name>
    <message>
        <source>Worked example</source>
        <translation>Musterbeispiel</translation>
    </message>
    <message>
        <source>There are three calls, and each returns true to its caller.</source>
        <translation>Drei Aufrufe gehen hinein, und jeder reicht true an den vorigen zurück.</translation>
    </message>
    <message>
        <source>A loop</source>
        <translation>Ein Rundweg</translation>
    </message>
    <message>
        <source>Without the marks, the explorer would go in circles for ever.</source>
        <translation>Ohne die Markierungen würde der Forscher ewig die Säule umkreisen.</translation>
    </message>
    <message>
        <source>Out of reach</source>
        <translation>Unerreichbar</translation>
    </message>
    <message>
        <source>To be sure that there is no way, the search must try every spot it can reach.</source>
        <translation>Um sicher zu sein, dass es keinen Weg gibt, muss die Suche jedes erreichbare Feld probieren.</translation>
    </message>
    <message>
        <source>Start in the middle</source>
        <translation>Start in der Mitte</translation>
    </message>
    <message>
        <source>One call covers one direction, so main may have to call four times.</source>
        <translation>Ein Aufruf deckt eine Richtung ab, also muss main bis zu viermal aufrufen.</translation>
    </message>
    <message>
        <source>Worst case, 10 × 20</source>
        <translation>Worst Case, 10 × 20</translation>
    </message>
    <message>
        <source>With no treasure to stop it, the search makes one call for each of the 200 cells.</source>
        <translation>Ohne Schatz, der sie beendet, macht die Suche einen Aufruf für jedes der 200 Felder.</translation>
    </message>
    <message>
        <source>A near miss</source>
        <translation>Knapp vorbei</translation>
    </message>
    <message>
        <source>Ahead is tried before right, so the search passes the treasure and finds it last.</source>
        <translation>Geradeaus kommt vor rechts, also geht die Suche am Schatz vorbei und findet ihn zuletzt.</translation>
    </message>
</context>
<context>
    <name>MazeGuideBar</name>
    <message>
        <source>Yes (Y)</source>
        <translation>Ja (Y)</translation>
    </message>
    <message>
        <source>No (N)</source>
        <translation>Nein (N)</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>Take back the last answer (Backspace)</source>
        <translation>Die letzte Antwort zurücknehmen (Rücktaste)</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Von vorn</translation>
    </message>
</context>
<context>
    <name>MazeImportDialog</name>
    <message>
        <source>What does this maze mean?</source>
        <translation>Was bedeutet dieses Labyrinth?</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>row,column</source>
        <translation>Zeile,Spalte</translation>
    </message>
    <message>
        <source>Treasure</source>
        <translation>Schatz</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keiner</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
</context>
<context>
    <name>MazeLesson</name>
    <message>
        <source>This option needs a maze file. Add --file.</source>
        <translation>Das beschreibt eine Labyrinthdatei. Nenne eine mit --file.</translation>
    </message>
    <message>
        <source>Answers need a guided search. Add --ask.</source>
        <translation>Sie gehören zu einer geführten Suche. Ergänze --ask.</translation>
    </message>
    <message>
        <source>%1 is not allowed. Give a row and a column from 0, such as 2,5.</source>
        <translation>%1 ist nicht erlaubt. Gib Zeile und Spalte ab 0 an, etwa 2,5.</translation>
    </message>
    <message>
        <source>Give at least one character.</source>
        <translation>Gib mindestens ein Zeichen an.</translation>
    </message>
    <message>
        <source>Give a y or an n for each answer, and at most %1 of them.</source>
        <translation>Gib je Antwort ein y oder n an, höchstens %1.</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Labyrinth</translation>
    </message>
    <message>
        <source>Exhaustive search with marks and backtracking</source>
        <translation>Vollständige Suche mit Markierungen und Backtracking</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>number of rows, 1 to %1</source>
        <translation>Zahl der Zeilen, 1 bis %1</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>number of columns, 1 to %1</source>
        <translation>Zahl der Spalten, 1 bis %1</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>chooses the generated maze</source>
        <translation>wählt das erzeugte Labyrinth</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>Kreise</translation>
    </message>
    <message>
        <source>generate a maze with loops</source>
        <translation>ein Labyrinth mit Rundwegen erzeugen</translation>
    </message>
    <message>
        <source>Treasure</source>
        <translation>Schatz</translation>
    </message>
    <message>
        <source>take the treasure out</source>
        <translation>den Schatz entfernen</translation>
    </message>
    <message>
        <source>Worked example</source>
        <translation>Musterbeispiel</translation>
    </message>
    <message>
        <source>use the worked example</source>
        <translation>das Musterbeispiel nehmen</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galerie</translation>
    </message>
    <message>
        <source>example, loop, unreachable, middle, worst or near-miss</source>
        <translation>example, loop, unreachable, middle, worst oder near-miss</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>read a maze from a text file or a picture</source>
        <translation>ein Labyrinth aus einer Textdatei oder einem Bild lesen</translation>
    </message>
    <message>
        <source>the maze itself, as text</source>
        <translation>dasselbe, direkt angegeben</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Wände</translation>
    </message>
    <message>
        <source>the file&apos;s walls; all else is floor</source>
        <translation>die Wände der Datei; alles andere ist Boden</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>the start&apos;s row and column, from 0</source>
        <translation>Zeile und Spalte des Starts, ab 0</translation>
    </message>
    <message>
        <source>the treasure&apos;s row and column</source>
        <translation>Zeile und Spalte des Schatzes</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>Nebel</translation>
    </message>
    <message>
        <source>show only what the explorer has seen</source>
        <translation>nur zeigen, was der Forscher gesehen hat</translation>
    </message>
    <message>
        <source>Be guided</source>
        <translation>Führen lassen</translation>
    </message>
    <message>
        <source>you answer the questions, about a maze of your own</source>
        <translation>du beantwortest die Fragen, zu einem eigenen Labyrinth</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Antworten</translation>
    </message>
    <message>
        <source>with --ask: the answers so far, such as nyn</source>
        <translation>mit --ask: die bisherigen Antworten, etwa nyn</translation>
    </message>
    <message>
        <source>Stop marking the ground</source>
        <translation>Den Boden nicht mehr markieren</translation>
    </message>
    <message>
        <source>Without marks, a maze may have at most %1 open spots. Choose a smaller one.</source>
        <translation>Ohne Markierungen darf ein Labyrinth höchstens %1 freie Felder haben. Wähle ein kleineres.</translation>
    </message>
</context>
<context>
    <name>MazeQuestions</name>
    <message>
        <source>Nothing: the program ends first</source>
        <translation>Nichts: Das Programm endet vorher</translation>
    </message>
    <message>
        <source>What will this call return?</source>
        <translation>Was gibt dieser Aufruf zurück?</translation>
    </message>
    <message>
        <source>%1 has just begun, and is about to step onto that spot.</source>
        <translation>%1 hat gerade begonnen und betritt gleich dieses Feld.</translation>
    </message>
    <message>
        <source>The treasure is on its spot or further on, and every call on the way back returns true.</source>
        <translation>Der Schatz liegt auf seinem Feld oder dahinter, und jeder Aufruf auf dem Rückweg reicht true weiter.</translation>
    </message>
    <message>
        <source>The call that finds the treasure returns true. Each caller stores that in “found”, and returns it too.</source>
        <translation>Der Aufruf, der den Schatz findet, gibt true zurück; jeder Aufrufer speichert das in found und gibt es seinerseits zurück.</translation>
    </message>
    <message>
        <source>Finding the treasure ends one call. Each of the others must still come back and return.</source>
        <translation>Der Fund beendet einen Aufruf. Jeder andere muss noch zurückkommen und zurückkehren.</translation>
    </message>
    <message>
        <source>No treasure can be reached from its spot without crossing a mark.</source>
        <translation>Von seinem Feld ist kein Schatz erreichbar, ohne eine Markierung zu kreuzen.</translation>
    </message>
    <message>
        <source>This call has its own “found”. It stays false even if another call finds the treasure later.</source>
        <translation>Sein found gehört ihm allein und bleibt false, auch wenn ein anderer Aufruf den Schatz später findet.</translation>
    </message>
    <message>
        <source>A dead end ends one call, which returns false. Its caller then tries another way.</source>
        <translation>Eine Sackgasse beendet einen Aufruf, der false zurückgibt. Sein Aufrufer probiert dann einen anderen Weg.</translation>
    </message>
    <message>
        <source>Which call comes next?</source>
        <translation>Welcher Aufruf kommt als Nächstes?</translation>
    </message>
    <message>
        <source>%1 has just returned from a dead end.</source>
        <translation>%1 ist gerade aus einer Sackgasse zurückgekehrt.</translation>
    </message>
    <message>
        <source>Calls return until one still has an open, unmarked way to try.</source>
        <translation>Die Aufrufe kehren zurück, bis einer noch einen freien, unmarkierten Weg hat.</translation>
    </message>
    <message>
        <source>None: the program ends here</source>
        <translation>Keiner: Das Programm endet hier</translation>
    </message>
    <message>
        <source>A dead end ends one call. The waiting calls still have ways to try.</source>
        <translation>Eine Sackgasse beendet einen Aufruf. Die wartenden haben noch Wege zu probieren.</translation>
    </message>
    <message>
        <source>The call for that spot is still active. Going back to it takes a return, not a call.</source>
        <translation>Der Aufruf für dieses Feld ist noch aktiv. Dorthin führt eine Rückkehr, kein Aufruf.</translation>
    </message>
    <message>
        <source>The search does not start again. It goes on from the waiting calls.</source>
        <translation>Die Suche beginnt nicht von vorn. Sie geht bei den wartenden Aufrufen weiter.</translation>
    </message>
</context>
<context>
    <name>MazeReaderText</name>
    <message>
        <source>The picture is damaged (%1). Save it again.</source>
        <translation>Das Bild ist beschädigt (%1). Speichere es erneut.</translation>
    </message>
    <message>
        <source>This is not a maze. A maze is a grid of characters in plain text, such as # for walls, . for floor and S for the start.</source>
        <translation>Das ist kein Labyrinth. Ein Labyrinth ist ein Raster aus Zeichen in reinem Text, etwa # für Wände, . für Boden und S für den Start.</translation>
    </message>
    <message>
        <source>This is a folder. Name a maze file.</source>
        <translation>Das ist ein Ordner. Nenne eine Labyrinthdatei.</translation>
    </message>
    <message>
        <source>It cannot be opened (%1). Check the name.</source>
        <translation>Die Datei lässt sich nicht öffnen (%1). Prüfe den Namen.</translation>
    </message>
    <message>
        <source>It is larger than any maze file, which is at most %1 MiB.</source>
        <translation>Die Datei ist größer als jede Labyrinthdatei, die höchstens %1 MiB hat.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>MazeRun</name>
    <message>
        <source>max. %1</source>
        <translation>max. %1</translation>
    </message>
    <message>
        <source>Recurrence</source>
        <translation>Rekurrenz</translation>
    </message>
    <message>
        <source>C(spot) = 1 + sum of C(next)</source>
        <translation>C(Feld) = 1 + Summe C(nächstes)</translation>
    </message>
    <message>
        <source>C(first spot) = %1</source>
        <translation>C(erstes Feld) = %1</translation>
    </message>
    <message>
        <source>Closed form</source>
        <translation>Formel</translation>
    </message>
    <message>
        <source>one call for each spot entered</source>
        <translation>ein Aufruf je betretenem Feld</translation>
    </message>
    <message>
        <source>%1, of at most %2</source>
        <translation>%1, von höchstens %2</translation>
    </message>
    <message>
        <source>Calls for n open spots</source>
        <translation>Aufrufe bei n freien Feldern</translation>
    </message>
    <message>
        <source>at most n</source>
        <translation>höchstens n</translation>
    </message>
    <message>
        <source>north</source>
        <translation>Norden</translation>
    </message>
    <message>
        <source>east</source>
        <translation>Osten</translation>
    </message>
    <message>
        <source>south</source>
        <translation>Süden</translation>
    </message>
    <message>
        <source>west</source>
        <translation>Westen</translation>
    </message>
    <message>
        <source>The explorer is at row %1, column %2, and faces %3.</source>
        <translation>Der Forscher steht in Zeile %1, Spalte %2, und blickt nach %3.</translation>
    </message>
</context>
<context>
    <name>MazeSearch</name>
    <message>
        <source>There is not enough memory for a maze this large. Try a smaller one.</source>
        <translation>Für ein so großes Labyrinth reicht der Speicher nicht. Nimm ein kleineres.</translation>
    </message>
</context>
<context>
    <name>MazeSolverText</name>
    <message>
        <source>Promise: searches ahead, comes back, and says if it found treasure.</source>
        <translation>Versprechen: sucht voraus, kommt zurück und meldet den Schatz.</translation>
    </message>
</context>
<context>
    <name>MazeStage</name>
    <message>
        <source>Drag to draw walls or move a marker. Keys: Tab to here, then arrows and Return</source>
        <translation>Ziehen zeichnet Wände, verschiebt Marken. Tasten: Tab hierher, Pfeile, Eingabe</translation>
    </message>
</context>
<context>
    <name>MazeWalk</name>
    <message>
        <source>There is no treasure here to pick up.</source>
        <translation>Hier ist kein Schatz zum Aufheben.</translation>
    </message>
    <message>
        <source>That step leads into a wall.</source>
        <translation>Dieser Schritt führt in eine Wand.</translation>
    </message>
    <message>
        <source>That step leads onto a spot that is marked already, and is not the way back.</source>
        <translation>Dieser Schritt führt auf ein schon markiertes Feld, das nicht der Rückweg ist.</translation>
    </message>
</context>
<context>
    <name>MeasuredGrowth</name>
    <message>
        <source>%1 is not allowed. Give SIZE:CALLS:DEPTH for up to %2 rising sizes, with commas between them.</source>
        <translation>%1 ist nicht erlaubt. Gib SIZE:CALLS:DEPTH für bis zu %2 steigende Größen an, durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>Calls for size n</source>
        <translation>Aufrufe bei Größe n</translation>
    </message>
</context>
<context>
    <name>MissingIncludesText</name>
    <message>
        <source>%1 needs the line #include &lt;%2&gt; at the top of the file.</source>
        <translation>%1 braucht die Zeile #include &lt;%2&gt; am Anfang der Datei.</translation>
    </message>
    <message>
        <source>Write std::%1, or add the line: using namespace std;</source>
        <translation>Schreibe std::%1 oder ergänze die Zeile: using namespace std;</translation>
    </message>
</context>
<context>
    <name>Motion</name>
    <message>
        <source>%1 (this one included), shown as one.</source>
        <translation>%1 (dieser eingeschlossen), als eins gezeigt.</translation>
    </message>
    <message>
        <source>Back to the start of %1</source>
        <translation>Zurück zum Anfang von %1</translation>
    </message>
    <message>
        <source>%1 and %2, undone as one.</source>
        <translation>%1 und %2, auf einmal zurückgenommen.</translation>
    </message>
    <message>
        <source>Back to before %1</source>
        <translation>Zurück vor %1</translation>
    </message>
    <message>
        <source>%1 keeps its promise</source>
        <translation>%1 hält sein Versprechen</translation>
    </message>
    <message>
        <source>%1 keeps its promise and returns %2</source>
        <translation>%1 hält sein Versprechen und gibt %2 zurück</translation>
    </message>
    <message>
        <source>%1 (this one included) and %2, shown as one.</source>
        <translation>%1 (dieser eingeschlossen) und %2, als eins gezeigt.</translation>
    </message>
</context>
<context>
    <name>MoveTemplate</name>
    <message>
        <source>Read as “%1”, with the pegs %2.</source>
        <translation>Gelesen als „%1“, mit den Stäben %2.</translation>
    </message>
    <message>
        <source>The goal is taken to be the peg of the last move.</source>
        <translation>Als Ziel gilt der Stab des letzten Zugs.</translation>
    </message>
    <message>
        <source>The target is taken to come first, since the moves are legal only that way.</source>
        <translation>Das Ziel gilt als zuerst genannt, weil die Züge nur so erlaubt sind.</translation>
    </message>
</context>
<context>
    <name>MovesCommandText</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 has no minimum number of moves. Use the count command.</source>
        <translation>%1 ist kein Rätsel mit einer kleinsten Zugzahl. Nimm den Befehl count.</translation>
    </message>
</context>
<context>
    <name>Mp4Writer</name>
    <message>
        <source>This ffmpeg has no H.264 encoder (libx264), so it cannot make an MP4. Install an ffmpeg that has one, or export a GIF.</source>
        <translation>Dieses ffmpeg hat keinen H.264-Encoder (libx264) und kann daher kein MP4 erzeugen. Installiere ein ffmpeg, das einen hat, oder exportiere ein GIF.</translation>
    </message>
    <message>
        <source>it gave no reason</source>
        <translation>es nannte keinen Grund</translation>
    </message>
    <message>
        <source>ffmpeg failed (%1), and nothing was changed. Free some space, or choose another folder.</source>
        <translation>ffmpeg ist gescheitert (%1), und nichts wurde geändert. Schaffe Platz, oder wähle einen anderen Ordner.</translation>
    </message>
    <message>
        <source>ffmpeg failed (%1), and nothing was changed. A GIF needs no ffmpeg.</source>
        <translation>ffmpeg ist gescheitert (%1), und nichts wurde geändert. Ein GIF braucht kein ffmpeg.</translation>
    </message>
    <message>
        <source>An MP4 needs the program ffmpeg, from ffmpeg.org, which is not installed. %1 A GIF needs nothing more.</source>
        <translation>Ein MP4 braucht das Programm ffmpeg von ffmpeg.org, das nicht installiert ist. %1 Ein GIF braucht nichts weiter.</translation>
    </message>
</context>
<context>
    <name>NavigationText</name>
    <message>
        <source>No step of this run is on line %1.</source>
        <translation>Kein Schritt dieses Laufs liegt in Zeile %1.</translation>
    </message>
    <message>
        <source>Line %1 does not run again.</source>
        <translation>Zeile %1 läuft nicht noch einmal.</translation>
    </message>
    <message>
        <source>No base case is left in this run.</source>
        <translation>In diesem Lauf kommt kein Basisfall mehr.</translation>
    </message>
    <message>
        <source>No return is left in this run.</source>
        <translation>In diesem Lauf kommt keine Rückkehr mehr.</translation>
    </message>
</context>
<context>
    <name>NotesWindow</name>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>The next picture</source>
        <translation>Das nächste Bild</translation>
    </message>
</context>
<context>
    <name>OptionsText</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>eine ganze Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>a number such as -2.5, from -1e100 to 1e100</source>
        <translation>eine Zahl wie -2.5, von -1e100 bis 1e100</translation>
    </message>
    <message>
        <source>a number above zero such as 0.5, from 1e-200 to 1e100</source>
        <translation>eine Zahl über null wie 0.5, von 1e-200 bis 1e100</translation>
    </message>
    <message>
        <source>one of: %1</source>
        <translation>eines von %1</translation>
    </message>
    <message>
        <source>It cannot be used together with --%1. Leave one out.</source>
        <translation>Das geht nicht zusammen mit --%1. Lass eines weg.</translation>
    </message>
    <message>
        <source>%1 is not allowed. Give %2.</source>
        <translation>%1 ist nicht erlaubt. Erwartet wird %2.</translation>
    </message>
</context>
<context>
    <name>OutputJudgeText</name>
    <message>
        <source>The output ends before line %1, which should be %2.</source>
        <translation>Die Ausgabe endet vor Zeile %1, die %2 lauten sollte.</translation>
    </message>
    <message>
        <source>Line %1 is %2, but the output should have ended.</source>
        <translation>Zeile %1 lautet %2, aber die Ausgabe sollte schon zu Ende sein.</translation>
    </message>
    <message>
        <source>Line %1 is %2, and should be %3.</source>
        <translation>Zeile %1 lautet %2 und sollte %3 lauten.</translation>
    </message>
    <message>
        <source>Case %1: %2</source>
        <translation>Fall %1: %2</translation>
    </message>
    <message>
        <source>Its output is right in every case.</source>
        <translation>Die Ausgabe stimmt in jedem Fall.</translation>
    </message>
</context>
<context>
    <name>ParsedMoves</name>
    <message>
        <source>Write a move as the program does, with {from} and {to} once each, and {disc} if it names the disc.</source>
        <translation>Schreib einen Zug wie das Programm, mit je einmal {from} und {to}, und mit {disc}, wenn es die Scheibe nennt.</translation>
    </message>
    <message>
        <source>Give the names of the start, the spare and the goal, such as left,middle,right.</source>
        <translation>Gib die Namen von Start, Hilfsstab und Ziel an, etwa links,mitte,rechts.</translation>
    </message>
</context>
<context>
    <name>PictureTask</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
</context>
<context>
    <name>Position</name>
    <message>
        <source>%1 is not a position. Give start, end, step:K, call:K, move:K, return:K or output:K, where K is a whole number.</source>
        <translation>%1 ist keine Position. Gib start, end, step:K, call:K, move:K, return:K oder output:K an, mit einer ganzen Zahl K.</translation>
    </message>
    <message>
        <source>This run makes no call. Give start or end.</source>
        <translation>Dieser Lauf macht keinen Aufruf. Gib start oder end an.</translation>
    </message>
    <message>
        <source>This run has no step %1. Give a step from %2 to %3.</source>
        <translation>Dieser Lauf hat keinen Schritt %1. Gib einen von %2 bis %3 an.</translation>
    </message>
    <message>
        <source>This run has no call %1. Give a call from %2 to %3.</source>
        <translation>Dieser Lauf hat keinen Aufruf %1. Gib einen von %2 bis %3 an.</translation>
    </message>
    <message>
        <source>This run has no move %1. Give a move from %2 to %3.</source>
        <translation>Dieser Lauf hat keinen Zug %1. Gib einen von %2 bis %3 an.</translation>
    </message>
    <message>
        <source>This run prints no line %1. Give a line from %2 to %3.</source>
        <translation>Dieser Lauf gibt keine Zeile %1 aus. Gib eine von %2 bis %3 an.</translation>
    </message>
    <message>
        <source>that large</source>
        <translation>mit so großer Nummer</translation>
    </message>
    <message>
        <source>Call %1 never returns. Give end.</source>
        <translation>Aufruf %1 kehrt nie zurück. Gib end an.</translation>
    </message>
</context>
<context>
    <name>PractiseMenu</name>
    <message>
        <source>Pr&amp;actise</source>
        <translation>Üb&amp;en</translation>
    </message>
    <message>
        <source>&amp;Break it</source>
        <translation>&amp;Kaputt machen</translation>
    </message>
    <message>
        <source>&amp;Predict</source>
        <translation>&amp;Vorhersagen</translation>
    </message>
    <message>
        <source>&amp;Do it yourself</source>
        <translation>&amp;Selbst versuchen</translation>
    </message>
    <message>
        <source>&amp;Fix it: use correct code</source>
        <translation>Zurück zum &amp;richtigen Code</translation>
    </message>
    <message>
        <source>Go back to the correct code</source>
        <translation>Zurück zum Code, wie er sein soll</translation>
    </message>
    <message>
        <source>&amp;Worksheets…</source>
        <translation>&amp;Arbeitsblätter…</translation>
    </message>
</context>
<context>
    <name>PreparedProgram</name>
    <message>
        <source>Compiling took longer than the limit of %1 seconds.</source>
        <translation>Das Übersetzen dauerte länger als die Grenze von %1 Sekunden.</translation>
    </message>
</context>
<context>
    <name>PresentMenu</name>
    <message>
        <source>&amp;Present</source>
        <translation>&amp;Präsentieren</translation>
    </message>
    <message>
        <source>&amp;Screen</source>
        <translation>&amp;Bildschirm</translation>
    </message>
    <message>
        <source>&amp;Example lectures</source>
        <translation>B&amp;eispielvorlesungen</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Präsentieren</translation>
    </message>
    <message>
        <source>Full screen, for the projector (F5)</source>
        <translation>Vollbild, für den Projektor (F5)</translation>
    </message>
    <message>
        <source>&amp;Leave the full screen</source>
        <translation>Vollbild &amp;verlassen</translation>
    </message>
    <message>
        <source>&amp;Blank the screen</source>
        <translation>Bildschirm ab&amp;dunkeln</translation>
    </message>
    <message>
        <source>Show &amp;totals</source>
        <translation>Su&amp;mmen zeigen</translation>
    </message>
    <message>
        <source>Show the &amp;code&apos;s lines</source>
        <translation>C&amp;odezeilen zeigen</translation>
    </message>
    <message>
        <source>Show &amp;future calls</source>
        <translation>Kün&amp;ftige Aufrufe zeigen</translation>
    </message>
    <message>
        <source>&amp;Add this view as a stop</source>
        <translation>&amp;Ansicht als Station anfügen</translation>
    </message>
    <message>
        <source>Add view</source>
        <translation>Anfügen</translation>
    </message>
    <message>
        <source>Add what the window shows as a stop (Ctrl+T)</source>
        <translation>Was das Fenster zeigt, als Station anfügen (Strg+T)</translation>
    </message>
    <message>
        <source>&amp;Next stop</source>
        <translation>&amp;Nächste Station</translation>
    </message>
    <message>
        <source>P&amp;revious stop</source>
        <translation>Vo&amp;rige Station</translation>
    </message>
    <message>
        <source>&amp;Undo the lecture&apos;s last change</source>
        <translation>&amp;Letzte Änderung der Vorlesung zurücknehmen</translation>
    </message>
    <message>
        <source>Add a &amp;question here…</source>
        <translation>Hier eine Fra&amp;ge hinzufügen…</translation>
    </message>
</context>
<context>
    <name>ProgramCaptions</name>
    <message>
        <source>Step through %1</source>
        <translation>Geh %1 schrittweise durch</translation>
    </message>
    <message>
        <source>Each call, line and return of its own functions is a step.</source>
        <translation>Jeder Aufruf, jede Zeile und jede Rückkehr seiner eigenen Funktionen ist ein Schritt.</translation>
    </message>
    <message>
        <source>%1 begins</source>
        <translation>%1 beginnt</translation>
    </message>
    <message>
        <source>No other call is active.</source>
        <translation>Kein anderer Aufruf ist aktiv.</translation>
    </message>
    <message>
        <source>It gets its own variables, while %1 waits at line %2.</source>
        <translation>Er bekommt eigene Variablen, während %1 in Zeile %2 wartet.</translation>
    </message>
    <message>
        <source>No other call is waiting.</source>
        <translation>Kein anderer Aufruf wartet.</translation>
    </message>
    <message>
        <source>%1 ends without returning</source>
        <translation>%1 wird ohne Rückkehr verlassen</translation>
    </message>
    <message>
        <source>An exception or a jump is taking calls off the stack.</source>
        <translation>Eine Ausnahme oder ein Sprung ist auf dem Weg den Stapel hinab.</translation>
    </message>
    <message>
        <source>%1 returns %2</source>
        <translation>%1 gibt %2 zurück</translation>
    </message>
    <message>
        <source>%1 ends without a value</source>
        <translation>%1 endet ohne Wert</translation>
    </message>
    <message>
        <source>It has reached its last } with no return statement, so its caller gets a random value.</source>
        <translation>Er hat die schließende Klammer ohne return erreicht, also bekommt sein Aufrufer einen zufälligen Wert.</translation>
    </message>
    <message>
        <source>%1 returns</source>
        <translation>%1 kehrt zurück</translation>
    </message>
    <message>
        <source>Print an empty line</source>
        <translation>Gib eine leere Zeile aus</translation>
    </message>
    <message>
        <source>Print: %1</source>
        <translation>Ausgabe: %1</translation>
    </message>
    <message>
        <source>Line %1 calls %2</source>
        <translation>Zeile %1 ruft %2 auf</translation>
    </message>
    <message>
        <source>It was printed by %1.</source>
        <translation>Ausgegeben von %1.</translation>
    </message>
    <message>
        <source>It was printed by %1, which %2 called.</source>
        <translation>Ausgegeben von %1, aufgerufen von %2.</translation>
    </message>
    <message>
        <source>Move %1 is not allowed</source>
        <translation>Zug %1 ist nicht erlaubt</translation>
    </message>
    <message>
        <source>%1 runs without steps: %2.</source>
        <translation>%1 läuft ohne Schritte: %2.</translation>
    </message>
    <message>
        <source>The Functions menu lists more.</source>
        <translation>Das Menü Funktionen nennt weitere.</translation>
    </message>
    <message>
        <source>%1 goes on with the rest of line %2.</source>
        <translation>%1 macht mit dem Rest von Zeile %2 weiter.</translation>
    </message>
    <message>
        <source>%1 finishes line %2 and goes on at line %3.</source>
        <translation>%1 beendet Zeile %2 und macht in Zeile %3 weiter.</translation>
    </message>
    <message>
        <source>Back in %1, the line now reads: %2</source>
        <translation>Zurück in %1 lautet die Zeile nun: %2</translation>
    </message>
    <message>
        <source>%1 is in the cache</source>
        <translation>%1 steht im Cache</translation>
    </message>
    <message>
        <source>The function does not run again.</source>
        <translation>Die Funktion läuft nicht noch einmal.</translation>
    </message>
    <message>
        <source>%1 goes on</source>
        <translation>%1 macht weiter</translation>
    </message>
    <message>
        <source>The generator is asked for its next value. It has kept its variables.</source>
        <translation>Der Generator soll seinen nächsten Wert liefern. Seine Variablen hat er behalten.</translation>
    </message>
    <message>
        <source>%1 yields %2</source>
        <translation>%1 liefert %2</translation>
    </message>
    <message>
        <source>It leaves the stack, and keeps its place until it is asked again.</source>
        <translation>Er verlässt den Stapel und merkt sich seine Stelle, bis er wieder gefragt wird.</translation>
    </message>
    <message>
        <source>The turtle draws stroke %1</source>
        <translation>Die Schildkröte zeichnet Strich %1</translation>
    </message>
</context>
<context>
    <name>ProgramControls</name>
    <message>
        <source>Which program</source>
        <translation>Welches Programm</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>Funktionen</translation>
    </message>
    <message>
        <source>Choose which functions are shown</source>
        <translation>Wählen, welche Funktionen gezeigt werden</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>automatisch</translation>
    </message>
    <message>
        <source>the call tree</source>
        <translation>Aufrufbaum</translation>
    </message>
    <message>
        <source>Hanoi</source>
        <translation>Hanoi</translation>
    </message>
    <message>
        <source>adjacent Hanoi</source>
        <translation>Nachbar-Hanoi</translation>
    </message>
    <message>
        <source>a line of heights</source>
        <translation>Höhenlinie</translation>
    </message>
    <message>
        <source>the open maze</source>
        <translation>offenes Labyrinth</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>Läuft…</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Ausführen</translation>
    </message>
    <message>
        <source>Compile the program and run it with your permissions (Ctrl+R)</source>
        <translation>Das Programm übersetzen und mit deinen Rechten ausführen (Strg+R)</translation>
    </message>
    <message>
        <source>&amp;Input…</source>
        <translation>&amp;Eingabe…</translation>
    </message>
    <message>
        <source>Input…</source>
        <translation>Eingabe…</translation>
    </message>
    <message>
        <source>What the program reads, and its arguments (Ctrl+I)</source>
        <translation>Was das Programm liest, und seine Argumente (Strg+I)</translation>
    </message>
    <message>
        <source>&amp;Edit a copy…</source>
        <translation>&amp;Kopie bearbeiten…</translation>
    </message>
    <message>
        <source>Edit a copy…</source>
        <translation>Kopie bearbeiten…</translation>
    </message>
    <message>
        <source>Save the source in a folder of yours, to change it and run it</source>
        <translation>Den Quelltext in einem eigenen Ordner speichern, um ihn zu ändern und auszuführen</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Pin or hide a variable on the stage, or change its form</source>
        <translation>Eine Variable auf der Bühne anheften, ausblenden oder anders darstellen</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>The source is not UTF-8. Choose how its letters are read</source>
        <translation>Der Quelltext ist nicht UTF-8. Wähle, wie seine Zeichen gelesen werden</translation>
    </message>
    <message>
        <source>What the stage shows</source>
        <translation>Was die Bühne zeigt</translation>
    </message>
    <message>
        <source>its data</source>
        <translation>seine Daten</translation>
    </message>
    <message>
        <source>Type a value and press Enter, or choose one of those that need no compiler</source>
        <translation>Tippe einen Wert und drücke Enter, oder wähle einen, der keinen Compiler braucht</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Change the program here (F2)</source>
        <translation>Das Programm hier ändern (F2)</translation>
    </message>
</context>
<context>
    <name>ProgramExamplesText</name>
    <message>
        <source>Factorial</source>
        <translation>Fakultät</translation>
    </message>
    <message>
        <source>Fibonacci</source>
        <translation>Fibonacci</translation>
    </message>
    <message>
        <source>Fibonacci with a memo</source>
        <translation>Fibonacci mit Memo</translation>
    </message>
    <message>
        <source>Merge sort</source>
        <translation>Mergesort</translation>
    </message>
    <message>
        <source>Permutations</source>
        <translation>Permutationen</translation>
    </message>
    <message>
        <source>N queens</source>
        <translation>N Damen</translation>
    </message>
    <message>
        <source>Starter: Hanoi</source>
        <translation>Vorlage: Hanoi</translation>
    </message>
    <message>
        <source>Starter: adjacent Hanoi</source>
        <translation>Vorlage: Nachbar-Hanoi</translation>
    </message>
    <message>
        <source>Starter: fractal line</source>
        <translation>Vorlage: fraktale Linie</translation>
    </message>
    <message>
        <source>Starter: maze</source>
        <translation>Vorlage: Labyrinth</translation>
    </message>
    <message>
        <source>Paths with a memo table</source>
        <translation>Wege mit Memo-Tabelle</translation>
    </message>
    <message>
        <source>Binary search</source>
        <translation>Binäre Suche</translation>
    </message>
    <message>
        <source>Quicksort</source>
        <translation>Quicksort</translation>
    </message>
    <message>
        <source>Subsets</source>
        <translation>Teilmengen</translation>
    </message>
    <message>
        <source>Sudoku</source>
        <translation>Sudoku</translation>
    </message>
    <message>
        <source>Flood fill</source>
        <translation>Flutfüllung</translation>
    </message>
    <message>
        <source>Reversing a list</source>
        <translation>Liste umkehren</translation>
    </message>
    <message>
        <source>Search tree</source>
        <translation>Suchbaum</translation>
    </message>
    <message>
        <source>Discs</source>
        <translation>Scheiben</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Zahlen</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Elemente</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Buchstaben</translation>
    </message>
    <message>
        <source>First row</source>
        <translation>Erste Zeile</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Linear</translation>
    </message>
    <message>
        <source>Memoisation</source>
        <translation>Memoisierung</translation>
    </message>
    <message>
        <source>Divide and conquer</source>
        <translation>Teile und herrsche</translation>
    </message>
    <message>
        <source>Backtracking</source>
        <translation>Backtracking</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>Bäume</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Zeichnen</translation>
    </message>
    <message>
        <source>This example takes no argument.</source>
        <translation>Dieses Beispiel hat kein Argument.</translation>
    </message>
    <message>
        <source>This example is recorded only with: %1.</source>
        <translation>Dieses Beispiel ist nur aufgezeichnet mit: %1.</translation>
    </message>
</context>
<context>
    <name>ProgramInputDialog</name>
    <message>
        <source>Input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>What the program reads, as you would type it:</source>
        <translation>Was das Programm liest, so wie du es tippen würdest:</translation>
    </message>
    <message>
        <source>Arguments, if it takes any:</source>
        <translation>Argumente, falls es welche nimmt:</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>The file calls none of its functions. The call to make:</source>
        <translation>Die Datei ruft keine ihrer Funktionen auf. Dieser Aufruf soll laufen:</translation>
    </message>
    <message>
        <source>For example: fib(6)</source>
        <translation>Zum Beispiel: fib(6)</translation>
    </message>
</context>
<context>
    <name>ProgramLesson</name>
    <message>
        <source>My program</source>
        <translation>Mein Programm</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>Funktionen</translation>
    </message>
    <message>
        <source>leave a helper function out; repeatable</source>
        <translation>eine Hilfsfunktion weglassen; wiederholbar</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Beispiel</translation>
    </message>
    <message>
        <source>show a source without running it</source>
        <translation>einen Quelltext zeigen, ohne ihn auszuführen</translation>
    </message>
    <message>
        <source>a recorded run, as a lecture holds it</source>
        <translation>ein aufgezeichneter Lauf, wie ihn eine Vorlesung enthält</translation>
    </message>
    <message>
        <source>The program has no function %1. Give one of: %2.</source>
        <translation>Das Programm hat keine Funktion %1. Gib eine davon an: %2.</translation>
    </message>
    <message>
        <source>%1 is not a known encoding. Give one such as windows-1252, GBK or Shift_JIS.</source>
        <translation>%1 ist keine bekannte Kodierung. Gib zum Beispiel windows-1252, GBK oder Shift_JIS an.</translation>
    </message>
    <message>
        <source>what the stage shows: %1</source>
        <translation>was die Bühne zeigt: %1</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>how the data stage shows it: %1; repeatable</source>
        <translation>wie die Datenbühne sie zeigt: %1; wiederholbar</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>of a source and its output, if that is not UTF-8</source>
        <translation>des Quelltexts und seiner Ausgabe, falls nicht UTF-8</translation>
    </message>
    <message>
        <source>The program has no variable %1.</source>
        <translation>Das Programm hat keine Variable %1.</translation>
    </message>
    <message>
        <source>Step through your own C, C++, Python or Java</source>
        <translation>Eigenes C, C++, Python oder Java Schritt für Schritt</translation>
    </message>
    <message>
        <source>Argument</source>
        <translation>Argument</translation>
    </message>
    <message>
        <source>what the example works on, such as 10</source>
        <translation>womit das Beispiel arbeitet, etwa 10</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Wachstum</translation>
    </message>
    <message>
        <source>measured growth, as SIZE:CALLS:DEPTH,…</source>
        <translation>gemessenes Wachstum, als SIZE:CALLS:DEPTH,…</translation>
    </message>
</context>
<context>
    <name>ProgramMenusText</name>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Always show</source>
        <translation>Immer zeigen</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>As a row</source>
        <translation>Als Reihe</translation>
    </message>
    <message>
        <source>As bars</source>
        <translation>Als Balken</translation>
    </message>
    <message>
        <source>As a square grid</source>
        <translation>Als quadratisches Gitter</translation>
    </message>
    <message>
        <source>As columns on a board</source>
        <translation>Als Spalten auf einem Brett</translation>
    </message>
    <message>
        <source>As text</source>
        <translation>Als Text</translation>
    </message>
    <message>
        <source>%1 runs without steps: %2</source>
        <translation>%1 läuft ohne Schritte: %2</translation>
    </message>
    <message>
        <source>No variable exists at this step</source>
        <translation>In diesem Schritt gibt es keine Variable</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>Westeuropäisch</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Mitteleuropäisch</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Kyrillisch</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Griechisch</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Türkisch</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>Vereinfachtes Chinesisch</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>Traditionelles Chinesisch</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japanisch</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Koreanisch</translation>
    </message>
</context>
<context>
    <name>ProgramQuestions</name>
    <message>
        <source>With the same arguments, the calls would never reach a base case.</source>
        <translation>Mit denselben Argumenten würden die Aufrufe nie einen Basisfall erreichen.</translation>
    </message>
    <message>
        <source>That call is made too, but only after this one has returned.</source>
        <translation>Dieser Aufruf kommt auch, aber erst nach der Rückkehr des jetzigen.</translation>
    </message>
    <message>
        <source>The new call makes that call. This one does not.</source>
        <translation>Den macht der neue Aufruf, nicht dieser.</translation>
    </message>
    <message>
        <source>Those are the values of a call that has returned. This call has kept its own.</source>
        <translation>Das sind die Werte eines beendeten Aufrufs. Dieser hat seine eigenen behalten.</translation>
    </message>
    <message>
        <source>An earlier call does not start again. It is waiting.</source>
        <translation>Nichts springt zu einem früheren Aufruf zurück. Der wartet.</translation>
    </message>
    <message>
        <source>Trust what its own calls return, and then finish its last line with those values.</source>
        <translation>Vertraue dem, was seine Aufrufe zurückgeben, und rechne damit seine letzte Zeile aus.</translation>
    </message>
    <message>
        <source>That is what the first base case returns. The waiting calls still use that value.</source>
        <translation>Das gibt der erste Basisfall zurück. Die wartenden Aufrufe rechnen damit noch weiter.</translation>
    </message>
    <message>
        <source>That is what its first recursive call returns. This call still has work to do.</source>
        <translation>Das gibt sein erster rekursiver Aufruf zurück. Dieser Aufruf rechnet damit noch weiter.</translation>
    </message>
    <message>
        <source>That is what its caller returns, later, from its own values.</source>
        <translation>Das gibt sein Aufrufer später zurück, aus seinen eigenen Werten.</translation>
    </message>
    <message>
        <source>Nothing: the program ends first</source>
        <translation>Nichts: Das Programm endet vorher</translation>
    </message>
    <message>
        <source>A base case ends one call. Each of the others must still return.</source>
        <translation>Ein Basisfall beendet einen Aufruf. Jeder andere muss noch zurückkehren.</translation>
    </message>
    <message>
        <source>What will this call return?</source>
        <translation>Was gibt dieser Aufruf zurück?</translation>
    </message>
    <message>
        <source>%1 has just begun.</source>
        <translation>%1 hat gerade begonnen.</translation>
    </message>
</context>
<context>
    <name>ProgramRun</name>
    <message>
        <source>In a normal build, this program would crash: its stack of %1 KiB would overflow at about depth %2, in %3. It ran here only because Recursion Lab gives it a larger stack.</source>
        <translation>Wie üblich übersetzt und gestartet, würde dieses Programm abstürzen: Sein Stapel von %1 KiB liefe etwa bei Tiefe %2 in %3 über. Hier lief es nur, weil Recursion Lab ihm einen größeren Stapel gibt.</translation>
    </message>
    <message>
        <source>%1 reached line %2 without returning a value. What the program does next is undefined, and may differ from build to build.</source>
        <translation>%1 hat Zeile %2 erreicht, ohne einen Wert zurückzugeben. Was das Programm danach tut, ist Zufall und kann je nach Build verschieden sein.</translation>
    </message>
    <message>
        <source>with main</source>
        <translation>mit main</translation>
    </message>
    <message>
        <source>uses the result that call %1 worked out</source>
        <translation>nutzt das Ergebnis von Aufruf %1</translation>
    </message>
    <message>
        <source>has the same arguments as call %1</source>
        <translation>hat dieselben Argumente wie Aufruf %1</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Wiederholt</translation>
    </message>
    <message numerus="yes">
        <source>%1 piece(s) of the line are final.</source>
        <translation>
            <numerusform>%1 Stück der Linie ist fertig.</numerusform>
            <numerusform>%1 Stücke der Linie sind fertig.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is not UTF-8, so some of its letters look wrong here. It runs as it is. To read it, name its encoding in the Encoding menu or with --encoding.</source>
        <translation>%1 ist nicht UTF-8, daher sehen manche Zeichen hier falsch aus. Es läuft unverändert. Nenne zum Lesen seine Kodierung im Menü Kodierung oder mit --encoding.</translation>
    </message>
    <message>
        <source>uses a result from its cache</source>
        <translation>nutzt ein Ergebnis aus dem Cache</translation>
    </message>
    <message numerus="yes">
        <source>The turtle has drawn %1 stroke(s).</source>
        <translation>
            <numerusform>Die Schildkröte hat %1 Strich gezeichnet.</numerusform>
            <numerusform>Die Schildkröte hat %1 Striche gezeichnet.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ProgramRunner</name>
    <message>
        <source>Without running it, this example plays only with: %1.</source>
        <translation>Ohne Ausführen läuft dieses Beispiel nur mit: %1.</translation>
    </message>
    <message>
        <source>%1 calls none of its functions. Give the call to make, such as fib(6).</source>
        <translation>%1 ruft keine seiner Funktionen auf. Gib den Aufruf an, etwa fib(6).</translation>
    </message>
    <message>
        <source>A maze that answers a program may have at most %1 open spots. Choose a smaller one.</source>
        <translation>Ein Labyrinth, das einem Programm antwortet, darf höchstens %1 freie Felder haben. Wähle ein kleineres.</translation>
    </message>
</context>
<context>
    <name>ProgramTrace</name>
    <message>
        <source>its braces come from a macro</source>
        <translation>ihre Klammern stammen aus einem Makro</translation>
    </message>
    <message>
        <source>its whole body is a try block</source>
        <translation>ihr ganzer Rumpf ist ein try-Block</translation>
    </message>
    <message>
        <source>it is a coroutine</source>
        <translation>sie ist eine Koroutine</translation>
    </message>
    <message>
        <source>libclang does not understand it (%1)</source>
        <translation>libclang versteht sie nicht (%1)</translation>
    </message>
    <message>
        <source>it does not compile together with the recorder&apos;s code</source>
        <translation>sie lässt sich nicht zusammen mit dem Code der Aufzeichnung übersetzen</translation>
    </message>
    <message>
        <source>it is constexpr, with a return that cannot be recorded</source>
        <translation>sie ist constexpr, mit einem return, das sich nicht aufzeichnen lässt</translation>
    </message>
    <message>
        <source>the recording gives no reason</source>
        <translation>die Aufzeichnung nennt keinen Grund</translation>
    </message>
    <message>
        <source>The program was recorded by a newer Recursion Lab. Update this one to play it.</source>
        <translation>Das Programm wurde von einem neueren Recursion Lab aufgezeichnet. Aktualisiere dieses, um es abzuspielen.</translation>
    </message>
    <message>
        <source>The program&apos;s recording is damaged. Record it again, or get the lecture again.</source>
        <translation>Die Aufzeichnung des Programms ist beschädigt. Zeichne es neu auf, oder besorge die Vorlesung erneut.</translation>
    </message>
</context>
<context>
    <name>PythonBackend</name>
    <message>
        <source>Python was not found.</source>
        <translation>Python wurde nicht gefunden.</translation>
    </message>
    <message>
        <source>%1 was not found.</source>
        <translation>%1 wurde nicht gefunden.</translation>
    </message>
    <message>
        <source>%1 is too old, or does not work (%2).</source>
        <translation>%1 ist zu alt oder funktioniert nicht (%2).</translation>
    </message>
    <message>
        <source>Get Python 3.9 or later from python.org. %1 The variable PYTHON chooses among several. The examples play without it.</source>
        <translation>Hol dir Python ab 3.9 von python.org. %1 Die Variable PYTHON wählt unter mehreren. Die Beispiele laufen auch ohne.</translation>
    </message>
</context>
<context>
    <name>Question</name>
    <message>
        <source>Recursion is not a loop</source>
        <translation>Rekursion ist keine Schleife</translation>
    </message>
    <message>
        <source>A base case ends only its own call</source>
        <translation>Ein Basisfall beendet nur seinen eigenen Aufruf</translation>
    </message>
    <message>
        <source>Each call has its own variables</source>
        <translation>Jeder Aufruf hat eigene Variablen</translation>
    </message>
    <message>
        <source>The first call counts too</source>
        <translation>Der erste Aufruf zählt mit</translation>
    </message>
    <message>
        <source>A caller waits until its call has returned</source>
        <translation>Ein Aufrufer wartet, bis sein Aufruf zurückkehrt</translation>
    </message>
    <message>
        <source>A call runs its lines in order</source>
        <translation>Ein Aufruf führt seine Zeilen der Reihe nach aus</translation>
    </message>
    <message>
        <source>Each call gets a smaller job</source>
        <translation>Jeder Aufruf bekommt eine kleinere Aufgabe</translation>
    </message>
    <message>
        <source>Calls make calls of their own</source>
        <translation>Aufrufe machen selbst Aufrufe</translation>
    </message>
    <message>
        <source>A call that returns leaves the stack</source>
        <translation>Ein Aufruf, der zurückkehrt, verlässt den Stapel</translation>
    </message>
    <message>
        <source>A result goes back, call by call</source>
        <translation>Ein Ergebnis wird von Aufruf zu Aufruf zurückgereicht</translation>
    </message>
    <message>
        <source>Other errors</source>
        <translation>Andere Fehler</translation>
    </message>
    <message>
        <source>Calls share the data that they point to</source>
        <translation>Aufrufe teilen die Daten, auf die sie zeigen</translation>
    </message>
    <message>
        <source>The answer is %1. %2</source>
        <translation>Die Antwort ist %1. %2</translation>
    </message>
</context>
<context>
    <name>QuestionCard</name>
    <message>
        <source>Save summary…</source>
        <translation>Übersicht speichern…</translation>
    </message>
</context>
<context>
    <name>QuestionDialog</name>
    <message>
        <source>Ask the class</source>
        <translation>Das Publikum fragen</translation>
    </message>
    <message>
        <source>Which question</source>
        <translation>Welche Frage</translation>
    </message>
    <message>
        <source>&amp;Question</source>
        <translation>&amp;Frage</translation>
    </message>
    <message>
        <source>&amp;A</source>
        <translation>&amp;A</translation>
    </message>
    <message>
        <source>Mark this choice as the right one</source>
        <translation>Diese Antwort als die richtige markieren</translation>
    </message>
    <message>
        <source>Choice A</source>
        <translation>Antwort A</translation>
    </message>
    <message>
        <source>&amp;B</source>
        <translation>&amp;B</translation>
    </message>
    <message>
        <source>Choice B</source>
        <translation>Antwort B</translation>
    </message>
    <message>
        <source>&amp;C</source>
        <translation>&amp;C</translation>
    </message>
    <message>
        <source>Choice C</source>
        <translation>Antwort C</translation>
    </message>
    <message>
        <source>&amp;D</source>
        <translation>&amp;D</translation>
    </message>
    <message>
        <source>Choice D</source>
        <translation>Antwort D</translation>
    </message>
    <message>
        <source>&amp;Why</source>
        <translation>&amp;Warum</translation>
    </message>
    <message>
        <source>Shown with the answer</source>
        <translation>Wird mit der Antwort gezeigt</translation>
    </message>
    <message>
        <source>Mark the right choice. Two choices are enough.</source>
        <translation>Markiere die richtige Antwort. Zwei Antworten genügen.</translation>
    </message>
</context>
<context>
    <name>RawMazeGrid</name>
    <message>
        <source>The maze is too large. It may have up to %1 rows and %1 columns.</source>
        <translation>Das Labyrinth ist zu groß. Es darf bis zu %1 Zeilen und %1 Spalten haben.</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>Zeile %1, Spalte %2: %3</translation>
    </message>
</context>
<context>
    <name>Round</name>
    <message numerus="yes">
        <source>%n question(s) got no answer.</source>
        <translation>
            <numerusform>%n Frage blieb unbeantwortet.</numerusform>
            <numerusform>%n Fragen blieben unbeantwortet.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 right</source>
        <translation>%1 von %2 richtig</translation>
    </message>
    <message>
        <source>No mistakes.</source>
        <translation>Kein einziger Fehler.</translation>
    </message>
    <message>
        <source>%1. %2 %3</source>
        <translation>%1. %2 %3</translation>
    </message>
    <message>
        <source>Your answer: %1</source>
        <translation>Deine Antwort: %1</translation>
    </message>
    <message>
        <source>No answer was given.</source>
        <translation>Es wurde keine Antwort gegeben.</translation>
    </message>
    <message>
        <source>The right answer: %1</source>
        <translation>Die richtige Antwort: %1</translation>
    </message>
    <message>
        <source>Right. %1</source>
        <translation>Richtig. %1</translation>
    </message>
    <message>
        <source>Not quite. %1</source>
        <translation>Nicht ganz. %1</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message numerus="yes">
        <source>Missed %n time(s): %1</source>
        <translation>
            <numerusform>%n-mal übersehen: %1</numerusform>
            <numerusform>%n-mal übersehen: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RowSprites</name>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
</context>
<context>
    <name>RunMenu</name>
    <message>
        <source>&amp;Run</source>
        <translation>A&amp;blauf</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Abspielen</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Abspielen oder anhalten</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>&amp;Schritt</translation>
    </message>
    <message>
        <source>One step forward</source>
        <translation>Einen Schritt vor</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>One step back</source>
        <translation>Einen Schritt zurück</translation>
    </message>
    <message>
        <source>Step &amp;over</source>
        <translation>Aufruf ü&amp;berspringen</translation>
    </message>
    <message>
        <source>Over</source>
        <translation>Über</translation>
    </message>
    <message>
        <source>Trust the next call: see its promise kept in one step</source>
        <translation>Dem nächsten Aufruf vertrauen: sein Versprechen in einer Bewegung sehen</translation>
    </message>
    <message>
        <source>Step back o&amp;ver</source>
        <translation>Rück&amp;wärts überspringen</translation>
    </message>
    <message>
        <source>Step o&amp;ut</source>
        <translation>Aufruf &amp;verlassen</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>Hinaus</translation>
    </message>
    <message>
        <source>Finish the current call</source>
        <translation>Den laufenden Aufruf beenden</translation>
    </message>
    <message>
        <source>To the &amp;next base case</source>
        <translation>Zum &amp;nächsten Basisfall</translation>
    </message>
    <message>
        <source>To the next re&amp;turn</source>
        <translation>Zur nächsten Rüc&amp;kkehr</translation>
    </message>
    <message>
        <source>&amp;Go to…</source>
        <translation>&amp;Gehe zu…</translation>
    </message>
    <message>
        <source>Go to…</source>
        <translation>Gehe zu…</translation>
    </message>
    <message>
        <source>Go to any step, call or move</source>
        <translation>Zu einem beliebigen Schritt, Aufruf oder Zug gehen</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>An&amp;fang</translation>
    </message>
    <message>
        <source>Back to the start</source>
        <translation>Zurück zum Anfang</translation>
    </message>
    <message>
        <source>To the &amp;end</source>
        <translation>Zum &amp;Ende</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Step by &amp;line</source>
        <translation>Ze&amp;ilenweise</translation>
    </message>
    <message>
        <source>Step by &amp;call</source>
        <translation>A&amp;ufrufweise</translation>
    </message>
    <message>
        <source>Step by &amp;move</source>
        <translation>Zug fü&amp;r Zug</translation>
    </message>
    <message>
        <source>More &amp;detail</source>
        <translation>&amp;Mehr Details</translation>
    </message>
    <message>
        <source>Less deta&amp;il</source>
        <translation>Weniger &amp;Details</translation>
    </message>
    <message>
        <source>&amp;Faster</source>
        <translation>S&amp;chneller</translation>
    </message>
    <message>
        <source>Slo&amp;wer</source>
        <translation>&amp;Langsamer</translation>
    </message>
    <message>
        <source>Leap of f&amp;aith</source>
        <translation>Vertrauenssprun&amp;g</translation>
    </message>
    <message>
        <source>Leap of faith</source>
        <translation>Vertrauenssprung</translation>
    </message>
    <message>
        <source>Trust the smaller calls: each keeps its promise in one step</source>
        <translation>Den kleineren Aufrufen vertrauen: Jeder hält sein Versprechen in einem Schritt</translation>
    </message>
</context>
<context>
    <name>RunOptionsText</name>
    <message>
        <source>%1 cannot be opened. Check the name.</source>
        <translation>%1 lässt sich nicht öffnen. Prüfe den Namen.</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1 MiB.</source>
        <translation>Das überschreitet die Grenze von %1 MiB.</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelltext</translation>
    </message>
    <message>
        <source>compile and run it with your permissions; repeatable</source>
        <translation>übersetzen und mit deinen Rechten ausführen; wiederholbar</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumente</translation>
    </message>
    <message>
        <source>an argument for the program; repeatable</source>
        <translation>ein Argument für das Programm; wiederholbar</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>the program&apos;s standard input; - uses this command&apos;s input</source>
        <translation>die Standardeingabe des Programms; - reicht die dieses Befehls weiter</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Labyrinth</translation>
    </message>
    <message>
        <source>a maze that answers the program&apos;s questions</source>
        <translation>ein Labyrinth, das die Fragen des Programms beantwortet</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Zeitlimit</translation>
    </message>
    <message>
        <source>the time limit, 1 to 600</source>
        <translation>das Zeitlimit, 1 bis 600</translation>
    </message>
    <message>
        <source>The program does not compile:</source>
        <translation>Das Programm lässt sich nicht übersetzen:</translation>
    </message>
    <message>
        <source>This option needs a program to run. Name one with --source.</source>
        <translation>Das gehört zu einem Programm, das ausgeführt wird. Nenne eines mit --source.</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>Aufruf</translation>
    </message>
    <message>
        <source>the call to make in a file that makes none, such as fib(6)</source>
        <translation>der Aufruf für eine Datei, die selbst keinen macht, etwa fib(6)</translation>
    </message>
</context>
<context>
    <name>RunView</name>
    <message>
        <source>Stage</source>
        <translation>Bühne</translation>
    </message>
    <message>
        <source>Call tree</source>
        <translation>Aufrufbaum</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Zähler</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Call stack</source>
        <translation>Aufrufstapel</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Wachstum</translation>
    </message>
    <message>
        <source>Log scale</source>
        <translation>Log. Skala</translation>
    </message>
    <message>
        <source>Zoom &amp;in on the stage</source>
        <translation>Bühne ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom o&amp;ut of the stage</source>
        <translation>Bühne ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;Whole stage</source>
        <translation>Ganze &amp;Bühne</translation>
    </message>
    <message>
        <source>&amp;Follow closely on the stage</source>
        <translation>Auf der Bühne nah &amp;folgen</translation>
    </message>
    <message>
        <source>Zoom in on the tree</source>
        <translation>Baum vergrößern</translation>
    </message>
    <message>
        <source>Zoom out of the tree</source>
        <translation>Baum verkleinern</translation>
    </message>
    <message>
        <source>Fit the tree</source>
        <translation>Baum einpassen</translation>
    </message>
    <message>
        <source>Follow the call in the tree</source>
        <translation>Dem Aufruf im Baum folgen</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Antworten</translation>
    </message>
</context>
<context>
    <name>Sandbox</name>
    <message>
        <source>The compiler reached a limit of time, memory or disk.</source>
        <translation>Der Compiler hat eine Grenze für Zeit, Speicher oder Platz erreicht.</translation>
    </message>
    <message>
        <source>Programs can be isolated only on Linux.</source>
        <translation>Programme lassen sich nur unter Linux isolieren.</translation>
    </message>
    <message>
        <source>Isolating programs needs bubblewrap 0.7 or later. On Debian or Ubuntu: sudo apt install bubblewrap.</source>
        <translation>Zum Isolieren ist bubblewrap 0.7 oder neuer nötig. Unter Debian oder Ubuntu: sudo apt install bubblewrap.</translation>
    </message>
    <message>
        <source>Bubblewrap cannot isolate programs on this system (%1).</source>
        <translation>Bubblewrap kann auf diesem System keine Programme isolieren (%1).</translation>
    </message>
</context>
<context>
    <name>Section</name>
    <message>
        <source>There is nothing to ask about here. Choose a longer range of correct code, or leave the questions out.</source>
        <translation>Hier gibt es nichts zu fragen. Wähle einen längeren Bereich mit richtigem Code, oder lass die Fragen weg.</translation>
    </message>
    <message>
        <source>The lecture has no stop to export. Add one first.</source>
        <translation>Die Vorlesung hat keine Station zum Exportieren. Füge erst eine an.</translation>
    </message>
    <message>
        <source>A web page holds at most %1 steps. Give this stop a shorter range, larger steps or less detail.</source>
        <translation>Eine Webseite fasst höchstens %1 Schritte. Gib dieser Station einen kürzeren Bereich, größere Schritte oder weniger Details.</translation>
    </message>
    <message>
        <source>Questions show the program&apos;s code. Add the code pane, or leave the questions out.</source>
        <translation>Fragen zeigen den Code des Programms. Füge den Code-Bereich hinzu, oder lass die Fragen weg.</translation>
    </message>
</context>
<context>
    <name>SizeSource</name>
    <message>
        <source>the length of the list in line %1: %2</source>
        <translation>die Länge der Liste in Zeile %1: %2</translation>
    </message>
    <message>
        <source>the %1 in line %2: %3</source>
        <translation>die %1 in Zeile %2: %3</translation>
    </message>
    <message>
        <source>the %1 in the call</source>
        <translation>die %1 im Aufruf</translation>
    </message>
    <message>
        <source>the %1 in the input</source>
        <translation>die %1 in der Eingabe</translation>
    </message>
    <message>
        <source>the argument %1</source>
        <translation>das Argument %1</translation>
    </message>
</context>
<context>
    <name>Snapshot</name>
    <message>
        <source>%1 at %2</source>
        <translation>%1 bei %2</translation>
    </message>
</context>
<context>
    <name>SourceFilesText</name>
    <message>
        <source>%1 cannot be opened. Check the name.</source>
        <translation>%1 lässt sich nicht öffnen. Prüfe den Namen.</translation>
    </message>
    <message>
        <source>%1 is larger than %2 KiB, which is the limit for a source.</source>
        <translation>%1 ist größer als %2 KiB, die Grenze für einen Quelltext.</translation>
    </message>
    <message>
        <source>%1 is not text that a compiler can read. Save it as UTF-8.</source>
        <translation>%1 ist kein Text, den ein Compiler lesen kann. Speichere ihn als UTF-8.</translation>
    </message>
    <message>
        <source>A program may have at most %1 lines in all. Try the recursion in a smaller one.</source>
        <translation>Ein Programm darf insgesamt höchstens %1 Zeilen haben. Probiere die Rekursion in einem kleineren.</translation>
    </message>
    <message>
        <source>Name the source file that has main in it. Its headers are found automatically.</source>
        <translation>Nenne die Quelldatei, die main enthält. Ihre Header werden von selbst gefunden.</translation>
    </message>
    <message>
        <source>%1 is not a C, C++, Python or Java source. Its name must end in one of: .%2.</source>
        <translation>%1 ist kein Quelltext in C, C++, Python oder Java. Der Name muss so enden: .%2.</translation>
    </message>
    <message>
        <source>%1 and %2 are in different languages. Run one at a time.</source>
        <translation>%1 und %2 sind in verschiedenen Sprachen. Führe sie einzeln aus.</translation>
    </message>
</context>
<context>
    <name>SourceSnapshot</name>
    <message>
        <source>%1 has not been run</source>
        <translation>%1 wurde nicht ausgeführt</translation>
    </message>
    <message>
        <source>Run (Ctrl+R) compiles and runs it with your permissions: it can do all that you can. Run only code that you trust.</source>
        <translation>Ausführen (Strg+R) übersetzt und startet es mit deinen Rechten; es kann also alles, was du kannst. Führe nur Code aus, dem du vertraust.</translation>
    </message>
    <message>
        <source>%1 does not compile: error %2 of %3</source>
        <translation>%1 lässt sich nicht übersetzen: Fehler %2 von %3</translation>
    </message>
</context>
<context>
    <name>StopDefaultsText</name>
    <message>
        <source>%1, from move %2</source>
        <translation>%1, ab Zug %2</translation>
    </message>
    <message>
        <source>%1, from call %2</source>
        <translation>%1, ab Aufruf %2</translation>
    </message>
</context>
<context>
    <name>StopQuestion</name>
    <message>
        <source>The question has no text.</source>
        <translation>Die Frage hat keinen Text.</translation>
    </message>
    <message>
        <source>A question needs 2 to %1 choices, and none may be empty.</source>
        <translation>Eine Frage braucht 2 bis %1 Antworten, und keine darf leer sein.</translation>
    </message>
    <message>
        <source>The answer must be one of the choices, from A to %1.</source>
        <translation>Die richtige Antwort muss eine von A bis %1 sein.</translation>
    </message>
    <message>
        <source>The question and the reason may have %1 characters each, and a choice %2.</source>
        <translation>Frage und Begründung dürfen je %1 Zeichen haben, eine Antwort %2.</translation>
    </message>
    <message>
        <source>From its start on, this run has no question of that kind. Begin earlier, or choose another question.</source>
        <translation>Ab ihrem Anfang hat dieser Lauf keine Frage dieser Art. Beginne früher oder wähle eine andere Frage.</translation>
    </message>
</context>
<context>
    <name>Storyboard</name>
    <message>
        <source>The range has more than %1 steps to show. Choose a shorter range (from, to), larger steps (by) or less detail.</source>
        <translation>Der Bereich hat mehr als %1 Schritte zu zeigen. Wähle einen kürzeren Bereich (from, to), größere Schritte (by) oder weniger Details.</translation>
    </message>
    <message>
        <source>The film would have %1 frames, and the limit is %2. Choose a shorter range (from, to), a quicker pace or duration, or fewer frames a second (fps).</source>
        <translation>Der Film hätte %1 Bilder, die Grenze liegt bei %2. Wähle einen kürzeren Bereich (from, to), mehr Tempo, weniger Dauer oder weniger Bilder je Sekunde (fps).</translation>
    </message>
    <message>
        <source>The range ends before it begins. Swap its start and end.</source>
        <translation>Der Bereich endet, bevor er beginnt. Vertausche seine Enden.</translation>
    </message>
    <message>
        <source>At this size the limit is %1 frames, and there would be %2. Choose a smaller size or a shorter range (from, to).</source>
        <translation>In dieser Größe liegt die Grenze bei %1 Bildern, es wären aber %2. Wähle eine kleinere Größe oder einen kürzeren Bereich (from, to).</translation>
    </message>
    <message>
        <source>The output would have %1 lines, and the limit is %2. Choose a shorter range (from, to).</source>
        <translation>Die Ausgabe hätte %1 Zeilen, die Grenze liegt bei %2. Wähle einen kürzeren Bereich (from, to).</translation>
    </message>
    <message>
        <source>An MP4 needs even sides, so the size is padded to %1x%2.</source>
        <translation>Ein MP4 braucht gerade Seitenlängen, daher wird auf %1x%2 aufgefüllt.</translation>
    </message>
    <message numerus="yes">
        <source>%1 line(s)</source>
        <translation>
            <numerusform>%1 Zeile</numerusform>
            <numerusform>%1 Zeilen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 frame(s), %2 s</source>
        <translation>
            <numerusform>%1 Bild, %2 s</numerusform>
            <numerusform>%1 Bilder, %2 s</numerusform>
        </translation>
    </message>
    <message>
        <source>1 picture of %1x%2</source>
        <translation>1 Bild mit %1x%2</translation>
    </message>
    <message numerus="yes">
        <source>%1 page(s)</source>
        <translation>
            <numerusform>%1 Seite</numerusform>
            <numerusform>%1 Seiten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 picture(s)</source>
        <translation>
            <numerusform>%1 Bild</numerusform>
            <numerusform>%1 Bilder</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 slide(s)</source>
        <translation>
            <numerusform>%1 Folie</numerusform>
            <numerusform>%1 Folien</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Submission</name>
    <message>
        <source>It has more than %1 sources and files of data.</source>
        <translation>Sie enthält mehr als %1 Quell- und Datendateien.</translation>
    </message>
    <message>
        <source>%1 holds no submission. It should have a file, a folder or a zip for each student.</source>
        <translation>%1 enthält keine Abgabe. Erwartet wird je Person eine Datei, ein Ordner oder ein Zip.</translation>
    </message>
</context>
<context>
    <name>SubmittedFilesText</name>
    <message>
        <source>%1 cannot be opened. Check the name.</source>
        <translation>%1 lässt sich nicht öffnen. Prüfe den Namen.</translation>
    </message>
    <message>
        <source>It is damaged, or is not a zip file.</source>
        <translation>Die Datei ist beschädigt oder kein Zip.</translation>
    </message>
    <message>
        <source>The zip is refused, because the path %1 leads out of its folder.</source>
        <translation>Das Zip wird abgelehnt, weil der Pfad %1 aus seinem Ordner hinausführt.</translation>
    </message>
    <message>
        <source>The zip is refused, because it holds too many files or more than %1 MiB.</source>
        <translation>Das Zip wird abgelehnt, weil es zu viele Dateien oder mehr als %1 MiB enthält.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MiB.</source>
        <translation>%1 ist größer als die Grenze von %2 MiB.</translation>
    </message>
    <message>
        <source>%1 cannot be read. It may be damaged, or need a password.</source>
        <translation>%1 lässt sich nicht lesen. Vielleicht ist die Datei beschädigt oder braucht ein Passwort.</translation>
    </message>
    <message>
        <source>There are more than %1 files, or more than %2 MiB of sources. Mark the class in parts.</source>
        <translation>Es sind mehr als %1 Dateien oder mehr als %2 MiB Quelltext. Bewerte den Kurs in Teilen.</translation>
    </message>
    <message>
        <source>%1 is a link, and links are refused.</source>
        <translation>%1 ist eine Verknüpfung, und Verknüpfungen werden abgelehnt.</translation>
    </message>
</context>
<context>
    <name>Subprocess</name>
    <message>
        <source>%1 could not be put under limits (%2).</source>
        <translation>Für %1 ließen sich keine Grenzen setzen (%2).</translation>
    </message>
</context>
<context>
    <name>TemporaryFilesText</name>
    <message>
        <source>A temporary file could not be written (%1). Free some space.</source>
        <translation>Eine temporäre Datei ließ sich nicht schreiben (%1). Schaffe Platz.</translation>
    </message>
</context>
<context>
    <name>TextCommandsText</name>
    <message>
        <source>Say where in the run with --at: start, end, step:K, call:K or move:K.</source>
        <translation>Gib die Stelle im Lauf mit --at an: start, end, step:K, call:K oder move:K.</translation>
    </message>
</context>
<context>
    <name>TextGridText</name>
    <message>
        <source>%1 is more than one character. Put one in each cell.</source>
        <translation>%1 ist mehr als ein Zeichen. Setze eines in jede Zelle.</translation>
    </message>
    <message>
        <source>this line is empty. Delete it, or if it is a row of floor, fill it. A file holds one maze.</source>
        <translation>Diese Zeile ist leer. Lösche sie, oder fülle sie, falls sie Boden ist. Eine Datei enthält ein Labyrinth.</translation>
    </message>
</context>
<context>
    <name>ThinWallGridText</name>
    <message>
        <source>%1 does not belong here. Thin walls are drawn with - and | between posts, and markers stand in the cells.</source>
        <translation>%1 gehört nicht hierher. Dünne Wände werden mit - und | zwischen Pfosten gezeichnet, und Marken stehen in den Zellen.</translation>
    </message>
    <message>
        <source>this post is out of line with the others.</source>
        <translation>Dieser Pfosten steht nicht in einer Flucht mit den anderen.</translation>
    </message>
    <message>
        <source>the posts must stand 2, 3 or 4 columns apart, from one end of the line to the other.</source>
        <translation>Die Pfosten müssen über die ganze Zeile 2, 3 oder 4 Spalten Abstand haben.</translation>
    </message>
    <message>
        <source>the bottom wall is missing. End the maze with a line of posts.</source>
        <translation>Die untere Wand fehlt. Beende das Labyrinth mit einer Zeile von Pfosten.</translation>
    </message>
    <message>
        <source>%1 lies outside the maze.</source>
        <translation>%1 liegt außerhalb des Labyrinths.</translation>
    </message>
</context>
<context>
    <name>ToolSearchText</name>
    <message>
        <source>On Debian or Ubuntu: sudo apt install %1.</source>
        <translation>Unter Debian oder Ubuntu: sudo apt install %1.</translation>
    </message>
    <message>
        <source>It takes the 64-bit MinGW of WinLibs or MSYS2, and LLVM 17 or later.</source>
        <translation>Nötig sind das 64-Bit-MinGW von WinLibs oder MSYS2 und LLVM ab Version 17.</translation>
    </message>
    <message>
        <source>To install it, type “winget install %1” in a terminal.</source>
        <translation>Zum Installieren gib „winget install %1“ in einem Terminal ein.</translation>
    </message>
</context>
<context>
    <name>Toolchain</name>
    <message>
        <source>The variable %1 names the compiler %2, which was not found.</source>
        <translation>Die Variable %1 nennt den Compiler %2, der nicht gefunden wurde.</translation>
    </message>
    <message>
        <source>Running your own program needs a compiler, and none was found. %1 The examples play without one.</source>
        <translation>Eigene Programme brauchen einen Compiler, und es wurde keiner gefunden. %1 Die Beispiele laufen auch ohne.</translation>
    </message>
    <message>
        <source>Running your own program needs the helper recursion-lab-instrumenter and libclang 17 or later, and they could not be started. %1 The examples play without them.</source>
        <translation>Eigene Programme brauchen den Helfer recursion-lab-instrumenter und libclang ab Version 17, und die ließen sich nicht starten. %1 Die Beispiele laufen auch ohne.</translation>
    </message>
    <message>
        <source>The compiler %1 cannot be used (%2).</source>
        <translation>Der Compiler %1 ist nicht verwendbar (%2).</translation>
    </message>
    <message>
        <source>it does not start</source>
        <translation>er startet nicht</translation>
    </message>
    <message>
        <source>it builds for %1</source>
        <translation>er baut für %1</translation>
    </message>
</context>
<context>
    <name>TowerCaptions</name>
    <message numerus="yes">
        <source>Bring %n disc(s) from A to C</source>
        <translation>
            <numerusform>Bringe %n Scheibe von A nach C</numerusform>
            <numerusform>Bringe %n Scheiben von A nach C</numerusform>
        </translation>
    </message>
    <message>
        <source>Move one disc at a time, and never put a disc on a smaller one.</source>
        <translation>Bewege immer nur eine Scheibe, und lege nie eine auf eine kleinere.</translation>
    </message>
    <message>
        <source>One disc at a time, never on a smaller one, and only to a neighbouring peg.</source>
        <translation>Immer nur eine Scheibe, nie auf eine kleinere, und nur zum Nachbarstab.</translation>
    </message>
    <message numerus="yes">
        <source>promises to bring disc(s) %1 from %2 to %3</source>
        <translation>
            <numerusform>verspricht, Scheibe %1 von %2 nach %3 zu bringen</numerusform>
            <numerusform>verspricht, die Scheiben %1 von %2 nach %3 zu bringen</numerusform>
        </translation>
    </message>
    <message>
        <source>Move disc %1 from %2 to %3</source>
        <translation>Bewege Scheibe %1 von %2 nach %3</translation>
    </message>
    <message>
        <source>%1 begins</source>
        <translation>%1 beginnt</translation>
    </message>
    <message>
        <source>This is the first call, and its job is the whole puzzle.</source>
        <translation>Das ist der erste Aufruf, und seine Aufgabe ist das ganze Rätsel.</translation>
    </message>
    <message>
        <source>It gets its own copy of the parameters, while its caller waits at line %1.</source>
        <translation>Er bekommt eine eigene Kopie der Parameter; sein Aufrufer wartet in Zeile %1.</translation>
    </message>
    <message>
        <source>n is 1: the base case</source>
        <translation>n ist 1: der Basisfall</translation>
    </message>
    <message>
        <source>A single disc can be moved with no further call.</source>
        <translation>Eine einzelne Scheibe lässt sich ohne weiteren Aufruf bewegen.</translation>
    </message>
    <message>
        <source>n is %1, so this is not the base case</source>
        <translation>n ist %1, also ist das nicht der Basisfall</translation>
    </message>
    <message numerus="yes">
        <source>Disc %1 cannot move while disc(s) %2 lie on it.</source>
        <translation>
            <numerusform>Scheibe %1 kann nicht ziehen, solange Scheibe %2 auf ihr liegt.</numerusform>
            <numerusform>Scheibe %1 kann nicht ziehen, solange die Scheiben %2 auf ihr liegen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Disc(s) %1 must go to %2 first, to free disc %3.</source>
        <translation>
            <numerusform>Scheibe %1 muss erst nach %2, damit Scheibe %3 frei wird.</numerusform>
            <numerusform>Die Scheiben %1 müssen erst nach %2, damit Scheibe %3 frei wird.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Disc %3 is in place, so disc(s) %1 can follow it to %2.</source>
        <translation>
            <numerusform>Scheibe %3 ist am Ziel, also kann Scheibe %1 nach %2 folgen.</numerusform>
            <numerusform>Scheibe %3 ist am Ziel, also können die Scheiben %1 nach %2 folgen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Disc(s) %1 must go back to %2, to clear the way for disc %3.</source>
        <translation>
            <numerusform>Scheibe %1 muss zurück nach %2, um Scheibe %3 Platz zu machen.</numerusform>
            <numerusform>Die Scheiben %1 müssen zurück nach %2, um Scheibe %3 Platz zu machen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Call %1</source>
        <translation>Rufe %1 auf</translation>
    </message>
    <message numerus="yes">
        <source>Disc(s) %1 are out of the way on %2, so this call can move its own largest disc.</source>
        <translation>
            <numerusform>Scheibe %1 ist auf %2 aus dem Weg, also kann dieser Aufruf seine größte Scheibe bewegen.</numerusform>
            <numerusform>Die Scheiben %1 sind auf %2 aus dem Weg, also kann dieser Aufruf seine größte Scheibe bewegen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The smallest disc fits on any other, so it can go straight there.</source>
        <translation>Die kleinste Scheibe passt auf jede andere, also kann sie direkt dorthin.</translation>
    </message>
    <message>
        <source>From B it can reach %1, its goal.</source>
        <translation>Von B aus erreicht sie %1, ihr Ziel.</translation>
    </message>
    <message>
        <source>No disc may go straight from %1 to %2, so it stops on B.</source>
        <translation>Keine Scheibe darf direkt von %1 nach %2, also hält sie auf B.</translation>
    </message>
    <message>
        <source>The first call returns: the puzzle is solved</source>
        <translation>Der erste Aufruf kehrt zurück: Das Rätsel ist gelöst</translation>
    </message>
    <message>
        <source>It took %1 and %2, the first call included.</source>
        <translation>Es brauchte %1 und %2, den ersten Aufruf eingeschlossen.</translation>
    </message>
    <message>
        <source>%1 returns</source>
        <translation>%1 kehrt zurück</translation>
    </message>
    <message numerus="yes">
        <source>Disc(s) %1 are on %2 as promised, so its caller finishes line %4 and goes on at line %3.</source>
        <translation>
            <numerusform>Scheibe %1 liegt wie versprochen auf %2, also beendet der Aufrufer Zeile %4 und macht in Zeile %3 weiter.</numerusform>
            <numerusform>Die Scheiben %1 liegen wie versprochen auf %2, also beendet der Aufrufer Zeile %4 und macht in Zeile %3 weiter.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TowerControls</name>
    <message>
        <source>Discs</source>
        <translation>Scheiben</translation>
    </message>
    <message>
        <source>&amp;Undo the move</source>
        <translation>Zug &amp;zurücknehmen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Take back the last move (Ctrl+Z)</source>
        <translation>Den letzten Zug zurücknehmen (Strg+Z)</translation>
    </message>
    <message>
        <source>H&amp;int</source>
        <translation>&amp;Tipp</translation>
    </message>
    <message>
        <source>Show the best move from here (?)</source>
        <translation>Den besten Zug von hier zeigen (?)</translation>
    </message>
    <message>
        <source>&amp;Start again</source>
        <translation>V&amp;on vorn</translation>
    </message>
</context>
<context>
    <name>TowerJudgeText</name>
    <message>
        <source>No move was found in its output. Print a line for each, such as: %1</source>
        <translation>In der Ausgabe steht kein Zug. Gib für jeden eine Zeile aus, etwa: %1</translation>
    </message>
    <message numerus="yes">
        <source>It solved the puzzle for %n disc(s) instead. It must use the number that it is given.</source>
        <translation>
            <numerusform>Es hat das Rätsel stattdessen für %n Scheibe gelöst. Es muss die Zahl verwenden, die es erhält.</numerusform>
            <numerusform>Es hat das Rätsel stattdessen für %n Scheiben gelöst. Es muss die Zahl verwenden, die es erhält.</numerusform>
        </translation>
    </message>
    <message>
        <source>Move %1 is not allowed. %2</source>
        <translation>Zug %1 ist nicht erlaubt. %2</translation>
    </message>
    <message>
        <source>Its moves are all allowed, but not all the discs are on %1.</source>
        <translation>Alle Züge sind erlaubt, aber nicht alle Scheiben liegen auf %1.</translation>
    </message>
    <message>
        <source>It brought all the discs to %1, but the goal is %2.</source>
        <translation>Es hat alle Scheiben nach %1 gebracht, aber das Ziel ist %2.</translation>
    </message>
    <message>
        <source>It solved the puzzle in %1. The minimum is %2.</source>
        <translation>Es hat das Rätsel gelöst: %1. Das Minimum ist %2.</translation>
    </message>
    <message>
        <source>It solved the puzzle in the fewest moves.</source>
        <translation>Es hat das Rätsel mit den wenigsten Zügen gelöst.</translation>
    </message>
    <message numerus="yes">
        <source>With %n disc(s): %1</source>
        <translation>
            <numerusform>Mit %n Scheibe: %1</numerusform>
            <numerusform>Mit %n Scheiben: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Its only input was %1.</source>
        <translation>Die einzige Eingabe war %1.</translation>
    </message>
</context>
<context>
    <name>TowerLabelsText</name>
    <message>
        <source>✕ never straight between A and C</source>
        <translation>✕ nie direkt zwischen A und C</translation>
    </message>
    <message>
        <source>Discs on %1:</source>
        <translation>Scheiben auf %1:</translation>
    </message>
</context>
<context>
    <name>TowerLesson</name>
    <message>
        <source>Hanoi</source>
        <translation>Hanoi</translation>
    </message>
    <message>
        <source>Adjacent Hanoi</source>
        <translation>Nachbar-Hanoi</translation>
    </message>
    <message>
        <source>The Towers of Hanoi</source>
        <translation>Die Türme von Hanoi</translation>
    </message>
    <message>
        <source>Hanoi with moves between neighbouring pegs only</source>
        <translation>Hanoi mit Zügen nur zwischen benachbarten Stäben</translation>
    </message>
    <message>
        <source>Discs</source>
        <translation>Scheiben</translation>
    </message>
    <message>
        <source>number of discs, 1 to %1</source>
        <translation>Zahl der Scheiben, 1 bis %1</translation>
    </message>
    <message>
        <source>Your moves</source>
        <translation>Deine Züge</translation>
    </message>
    <message>
        <source>your own moves in place of the solver&apos;s, such as AC,AB</source>
        <translation>eigene Züge statt der berechneten, etwa AC,AB</translation>
    </message>
    <message>
        <source>Switch off the base case</source>
        <translation>Den Basisfall abschalten</translation>
    </message>
    <message>
        <source>Swap two arguments</source>
        <translation>Zwei Argumente vertauschen</translation>
    </message>
</context>
<context>
    <name>TowerOutput</name>
    <message>
        <source>There is no disc 0: the smallest is disc 1.</source>
        <translation>Es gibt keine Scheibe 0: Die kleinste ist Scheibe 1.</translation>
    </message>
    <message>
        <source>There is no peg %1.</source>
        <translation>Es gibt keinen Stab %1.</translation>
    </message>
</context>
<context>
    <name>TowerPuzzleText</name>
    <message>
        <source>Promise: brings the top n discs from src to dst, with mid as the spare.</source>
        <translation>Versprechen: bringt die oberen n Scheiben von src über mid nach dst.</translation>
    </message>
    <message>
        <source>Promise: brings the top n discs from one outer peg to the other.</source>
        <translation>Versprechen: bringt die oberen n Scheiben zum anderen Außenstab.</translation>
    </message>
</context>
<context>
    <name>TowerQuestions</name>
    <message>
        <source>n is not the only change: the pegs swap roles too, in the order of the arguments.</source>
        <translation>Nicht nur n ändert sich: Auch die Stäbe tauschen die Rollen, in der Reihenfolge der Argumente.</translation>
    </message>
    <message>
        <source>That uses the values of %1, which has returned. This call has kept its own.</source>
        <translation>Das nimmt die Werte von %1, der zurückgekehrt ist. Dieser Aufruf hat seine eigenen behalten.</translation>
    </message>
    <message>
        <source>A different line makes that call.</source>
        <translation>Diesen Aufruf macht eine andere Zeile.</translation>
    </message>
    <message>
        <source>With the same n, the calls would never reach the base case.</source>
        <translation>Mit demselben n würden die Aufrufe nie den Basisfall erreichen.</translation>
    </message>
    <message>
        <source>The next move is on line %1 of %2.</source>
        <translation>Das nächste send steht in Zeile %1 von %2.</translation>
    </message>
    <message>
        <source>%1 has just begun.</source>
        <translation>%1 hat gerade begonnen.</translation>
    </message>
    <message>
        <source>%1 has just returned.</source>
        <translation>%1 ist gerade zurückgekehrt.</translation>
    </message>
    <message>
        <source>Which disc moves next, and where to?</source>
        <translation>Welche Scheibe zieht als Nächstes, und wohin?</translation>
    </message>
    <message>
        <source>This call does move disc %1, but only after its first recursive call has returned.</source>
        <translation>Dieser Aufruf bewegt zwar Scheibe %1, aber erst nach der Rückkehr seines ersten rekursiven Aufrufs.</translation>
    </message>
    <message>
        <source>That uses the caller&apos;s values. The new call works with its own.</source>
        <translation>Das nimmt die Werte des Aufrufers. Der neue Aufruf arbeitet mit seinen eigenen.</translation>
    </message>
    <message>
        <source>The base case moves its disc to B first, then to dst.</source>
        <translation>Der Basisfall schickt seine Scheibe erst nach B und dann weiter.</translation>
    </message>
    <message>
        <source>n is not the only change: mid and dst swap with each deeper call.</source>
        <translation>Nicht nur n ändert sich: Bei jedem Aufruf auf dem Weg hinab tauschen mid und dst.</translation>
    </message>
    <message>
        <source>The base case moves its disc to its own dst, and mid and dst swap with each deeper call.</source>
        <translation>Der Basisfall schickt seine Scheibe zu seinem eigenen dst, und bei jedem Aufruf auf dem Weg hinab tauschen mid und dst.</translation>
    </message>
    <message>
        <source>None: the program ends here</source>
        <translation>Keiner: Das Programm endet hier</translation>
    </message>
    <message>
        <source>A return ends one call. The waiting calls still have moves to make.</source>
        <translation>Eine Rückkehr beendet einen Aufruf. Die wartenden haben noch Züge zu machen.</translation>
    </message>
    <message>
        <source>That uses the values of the call that returned. Each waiting call has kept its own.</source>
        <translation>Das nimmt die Werte des beendeten Aufrufs. Die wartenden haben ihre eigenen behalten.</translation>
    </message>
    <message>
        <source>That move comes later. First a waiting call moves its own disc.</source>
        <translation>Dieser Zug kommt später. Erst bewegt ein wartender Aufruf seine eigene Scheibe.</translation>
    </message>
    <message>
        <source>Disc %1 from %2 to %3</source>
        <translation>Scheibe %1 von %2 nach %3</translation>
    </message>
</context>
<context>
    <name>TowerRun</name>
    <message>
        <source>Recurrence</source>
        <translation>Rekurrenz</translation>
    </message>
    <message>
        <source>Closed form</source>
        <translation>Formel</translation>
    </message>
    <message>
        <source>Moves for n discs</source>
        <translation>Züge bei n Scheiben</translation>
    </message>
</context>
<context>
    <name>TowerStage</name>
    <message>
        <source>Answer on the stage: drag the disc, or type its peg and then the peg that it goes to.</source>
        <translation>Antworte auf der Bühne: Ziehe die Scheibe, oder tippe erst ihren Startstab und dann ihren Zielstab.</translation>
    </message>
</context>
<context>
    <name>Towers</name>
    <message>
        <source>There is no disc %1.</source>
        <translation>Es gibt keine Scheibe %1.</translation>
    </message>
    <message>
        <source>Disc %1 is not on %2, but on %3.</source>
        <translation>Scheibe %1 liegt nicht auf %2, sondern auf %3.</translation>
    </message>
    <message>
        <source>There is no disc on %1.</source>
        <translation>Auf %1 liegt keine Scheibe.</translation>
    </message>
    <message>
        <source>Disc %1 cannot move while disc %2 lies on it.</source>
        <translation>Scheibe %1 kann nicht ziehen, solange Scheibe %2 auf ihr liegt.</translation>
    </message>
    <message>
        <source>Disc %1 is on %2 already.</source>
        <translation>Scheibe %1 liegt schon auf %2.</translation>
    </message>
    <message>
        <source>No disc may go straight from %1 to %2: it must stop on B.</source>
        <translation>Keine Scheibe darf direkt von %1 nach %2: Sie muss auf B halten.</translation>
    </message>
    <message>
        <source>Disc %1 may not lie on the smaller disc %2.</source>
        <translation>Scheibe %1 darf nicht auf der kleineren Scheibe %2 liegen.</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>From the bottom up. A: %1. B: %2. C: %3.</source>
        <translation>Von unten nach oben. A: %1. B: %2. C: %3.</translation>
    </message>
</context>
<context>
    <name>TransportBar</name>
    <message>
        <source>Position in the run</source>
        <translation>Position im Lauf</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Steps a second while playing</source>
        <translation>Schritte je Sekunde beim Abspielen</translation>
    </message>
    <message>
        <source>by</source>
        <translation>je</translation>
    </message>
    <message>
        <source>Step size</source>
        <translation>Schrittweite</translation>
    </message>
    <message>
        <source>How far one step goes</source>
        <translation>Wie weit ein Schritt geht</translation>
    </message>
    <message>
        <source>line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>call</source>
        <translation>Aufruf</translation>
    </message>
    <message>
        <source>move</source>
        <translation>Zug</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Detail</translation>
    </message>
    <message>
        <source>Deeper calls are trusted, and shown as one step each</source>
        <translation>Tieferen Aufrufen wird vertraut; jeder erscheint als eine Bewegung</translation>
    </message>
</context>
<context>
    <name>TreeLayoutText</name>
    <message>
        <source>%1 memo</source>
        <translation>%1 Memo</translation>
    </message>
    <message>
        <source>%1 = #%2</source>
        <translation>%1 = #%2</translation>
    </message>
</context>
<context>
    <name>TreePainter</name>
    <message>
        <source>chain</source>
        <translation>Kette</translation>
    </message>
</context>
<context>
    <name>ValueText</name>
    <message>
        <source>freed</source>
        <translation>freigegeben</translation>
    </message>
    <message>
        <source>cycle</source>
        <translation>Zyklus</translation>
    </message>
</context>
<context>
    <name>VariableFormsText</name>
    <message>
        <source>%1 is not NAME=FORM, where FORM is one of: %2.</source>
        <translation>%1 ist nicht NAME=FORM, mit FORM aus: %2.</translation>
    </message>
</context>
<context>
    <name>ViewMenu</name>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Languag&amp;e</source>
        <translation>S&amp;prache</translation>
    </message>
    <message>
        <source>St&amp;age</source>
        <translation>Bühn&amp;e</translation>
    </message>
    <message>
        <source>T&amp;ree</source>
        <translation>Ba&amp;um</translation>
    </message>
    <message>
        <source>Call &amp;stack</source>
        <translation>Aufruf&amp;stapel</translation>
    </message>
    <message>
        <source>&amp;Output</source>
        <translation>&amp;Ausgabe</translation>
    </message>
    <message>
        <source>&amp;Growth</source>
        <translation>&amp;Wachstum</translation>
    </message>
    <message>
        <source>Stac&amp;k, output and growth</source>
        <translation>Stape&amp;l, Ausgabe und Wachstum</translation>
    </message>
    <message>
        <source>&amp;Code</source>
        <translation>&amp;Code</translation>
    </message>
    <message>
        <source>Cou&amp;nters</source>
        <translation>&amp;Zähler</translation>
    </message>
    <message>
        <source>Call &amp;tree</source>
        <translation>Aufruf&amp;baum</translation>
    </message>
    <message>
        <source>&amp;Larger text</source>
        <translation>&amp;Größerer Text</translation>
    </message>
    <message>
        <source>S&amp;maller text</source>
        <translation>&amp;Kleinerer Text</translation>
    </message>
    <message>
        <source>&amp;Usual text size</source>
        <translation>&amp;Normale Textgröße</translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation>&amp;Dunkles Design</translation>
    </message>
    <message>
        <source>&amp;High contrast</source>
        <translation>&amp;Hoher Kontrast</translation>
    </message>
    <message>
        <source>An&amp;imate the steps</source>
        <translation>Schritte an&amp;imieren</translation>
    </message>
    <message>
        <source>Pro&amp;gramming language</source>
        <translation>Pro&amp;grammiersprache</translation>
    </message>
</context>
<context>
    <name>WebPageDialog</name>
    <message>
        <source>Export the stops as a web page</source>
        <translation>Stationen als Webseite exportieren</translation>
    </message>
    <message>
        <source>The page is one file. Students can step through it in any browser, on a phone too.</source>
        <translation>Die Seite ist eine einzige Datei. Studierende können sie in jedem Browser durchschreiten, auch auf dem Handy.</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>How many of Predict&apos;s questions the page asks</source>
        <translation>Wie viele Fragen aus „Vorhersagen“ die Seite stellt</translation>
    </message>
    <message>
        <source>Show my notes to the students</source>
        <translation>Meine Notizen den Studierenden zeigen</translation>
    </message>
</context>
<context>
    <name>WebPageTask</name>
    <message>
        <source>The page would hold more than %1 MB of pictures. Choose a shorter range, larger steps, less detail or fewer panes.</source>
        <translation>Die Seite hätte mehr als %1 MB an Bildern. Wähle einen kürzeren Bereich, größere Schritte, weniger Details oder weniger Bereiche.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
</context>
<context>
    <name>WebPageText</name>
    <message>
        <source>Restart (Home)</source>
        <translation>Von vorn (Pos1)</translation>
    </message>
    <message>
        <source>Back (←)</source>
        <translation>Zurück (←)</translation>
    </message>
    <message>
        <source>Step (→)</source>
        <translation>Schritt (→)</translation>
    </message>
    <message>
        <source>Step over (O)</source>
        <translation>Aufruf überspringen (O)</translation>
    </message>
    <message>
        <source>Step out (U)</source>
        <translation>Aufruf verlassen (U)</translation>
    </message>
    <message>
        <source>Play (Space)</source>
        <translation>Start (Leertaste)</translation>
    </message>
    <message>
        <source>Pause (Space)</source>
        <translation>Pause (Leertaste)</translation>
    </message>
    <message>
        <source>To the end (End)</source>
        <translation>Zum Ende (Ende)</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Speed (+, −)</source>
        <translation>Tempo (+, −)</translation>
    </message>
    <message>
        <source>Stops</source>
        <translation>Stationen</translation>
    </message>
    <message>
        <source>All the code</source>
        <translation>Der ganze Code</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>Vorhersagen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Zeig es mir</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>This page needs JavaScript, and a browser from 2023 or later.</source>
        <translation>Diese Seite braucht JavaScript und einen Browser von 2023 oder neuer.</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Schritt %1</translation>
    </message>
    <message>
        <source>Question %1 of %2</source>
        <translation>Frage %1 von %2</translation>
    </message>
    <message>
        <source>The answer: %1. %2</source>
        <translation>Die Antwort: %1. %2</translation>
    </message>
</context>
<context>
    <name>WidgetStyleText</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>WindowCommandsText</name>
    <message>
        <source>%1 is not a file or a command. The commands are: %2. See recursion-lab --help.</source>
        <translation>%1 ist weder Datei noch Befehl. Die Befehle sind: %2. Siehe recursion-lab --help.</translation>
    </message>
    <message>
        <source>%1 is one argument too many. Name just the file.</source>
        <translation>%1 ist ein Argument zu viel. Nenne nur die Datei.</translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>or -o; the answers go to NAME-key.pdf</source>
        <translation>oder -o; die Lösungen kommen in NAME-key.pdf</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>on each sheet, 1 to %1</source>
        <translation>auf jedem Blatt, 1 bis %1</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versionen</translation>
    </message>
    <message>
        <source>different sheets, 1 to %1</source>
        <translation>verschiedene Blätter, 1 bis %1</translation>
    </message>
    <message>
        <source>First version</source>
        <translation>Erste Version</translation>
    </message>
    <message>
        <source>a version&apos;s number is the seed of its questions</source>
        <translation>die Nummer einer Version ist der Seed ihrer Fragen</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>a4 or letter</source>
        <translation>a4 oder letter</translation>
    </message>
    <message>
        <source>replace what exists</source>
        <translation>Vorhandenes ersetzen</translation>
    </message>
    <message>
        <source>Name the file to write, ending in .pdf.</source>
        <translation>Nenne die zu schreibende Datei, mit der Endung .pdf.</translation>
    </message>
    <message>
        <source>This run is too small to ask about. Choose a larger input.</source>
        <translation>Dieser Lauf ist zu klein für Fragen. Wähle eine größere Eingabe.</translation>
    </message>
    <message numerus="yes">
        <source>This run gives only %n different question(s). Ask for fewer, or choose a larger input.</source>
        <translation>
            <numerusform>Dieser Lauf ergibt nur %n Frage. Verlange weniger, oder wähle eine größere Eingabe.</numerusform>
            <numerusform>Dieser Lauf ergibt nur %n verschiedene Fragen. Verlange weniger, oder wähle eine größere Eingabe.</numerusform>
        </translation>
    </message>
    <message>
        <source>The next call</source>
        <translation>Der nächste Aufruf</translation>
    </message>
    <message>
        <source>The next move</source>
        <translation>Der nächste Zug</translation>
    </message>
    <message>
        <source>The line after a return</source>
        <translation>Die Zeile nach der Rückkehr</translation>
    </message>
    <message>
        <source>A call&apos;s result</source>
        <translation>Ergebnis eines Aufrufs</translation>
    </message>
    <message>
        <source>The number of calls</source>
        <translation>Die Zahl der Aufrufe</translation>
    </message>
    <message>
        <source>The greatest depth</source>
        <translation>Die größte Tiefe</translation>
    </message>
    <message>
        <source>The data after a call</source>
        <translation>Daten nach einem Aufruf</translation>
    </message>
    <message>
        <source>Draw the call tree</source>
        <translation>Zeichne den Aufrufbaum</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Themen</translation>
    </message>
    <message>
        <source>%1; repeatable</source>
        <translation>%1; wiederholbar</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>in place of the lesson&apos;s name</source>
        <translation>statt des Namens der Lektion</translation>
    </message>
    <message>
        <source>A title may have at most %1 characters.</source>
        <translation>Ein Titel darf höchstens %1 Zeichen haben.</translation>
    </message>
    <message>
        <source>This run has no question on these topics. Choose others.</source>
        <translation>Dieser Lauf bietet keine Frage zu diesen Themen. Wähle andere.</translation>
    </message>
</context>
<context>
    <name>WorksheetCommandText</name>
    <message>
        <source>%1 exists. Add --force to replace it, or choose another name.</source>
        <translation>%1 existiert. Ersetze es mit --force, oder wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>There is no folder %1. Create it first.</source>
        <translation>Es gibt keinen Ordner %1. Lege ihn zuerst an.</translation>
    </message>
    <message>
        <source>The export was interrupted, and nothing was changed.</source>
        <translation>Der Export wurde unterbrochen, und nichts wurde geändert.</translation>
    </message>
    <message>
        <source>A worksheet asks about the correct code. Leave out --break and --by-hand.</source>
        <translation>Ein Arbeitsblatt fragt nach dem richtigen Code. Lass --break und --by-hand weg.</translation>
    </message>
</context>
<context>
    <name>WorksheetDialog</name>
    <message>
        <source>Worksheets</source>
        <translation>Arbeitsblätter</translation>
    </message>
    <message>
        <source>Questions about the current run, with their figures, as a PDF to print. The answers go into a second file beside it. A version with the same number always has the same questions.</source>
        <translation>Fragen zum gezeigten Lauf, mit ihren Abbildungen, als PDF zum Drucken. Die Lösungen kommen in eine zweite Datei daneben. Eine Version mit derselben Nummer hat immer dieselben Fragen.</translation>
    </message>
    <message>
        <source>Questions on a sheet</source>
        <translation>Fragen je Blatt</translation>
    </message>
    <message>
        <source>Different versions</source>
        <translation>Verschiedene Versionen</translation>
    </message>
    <message>
        <source>Number of the first version</source>
        <translation>Nummer der ersten Version</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Letter</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>A title of your own</source>
        <translation>Ein eigener Titel</translation>
    </message>
    <message>
        <source>The first and the last page</source>
        <translation>Die erste und die letzte Seite</translation>
    </message>
</context>
<context>
    <name>WorksheetPages</name>
    <message>
        <source>Version %1, page %2 of %3</source>
        <translation>Version %1, Seite %2 von %3</translation>
    </message>
    <message>
        <source>%1: what comes next?</source>
        <translation>%1: Was kommt als Nächstes?</translation>
    </message>
    <message>
        <source>Name: %1</source>
        <translation>Name: %1</translation>
    </message>
    <message>
        <source>%1. Each figure shows one moment of that run. Tick one answer to each question.</source>
        <translation>%1. Jede Abbildung zeigt einen Moment dieses Laufs. Kreuze zu jeder Frage eine Antwort an.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>%1: answer key</source>
        <translation>%1: Lösungen</translation>
    </message>
    <message>
        <source>If %1: %2</source>
        <translation>Bei %1: %2</translation>
    </message>
    <message>
        <source>A tree to draw must have 1 to %1 calls, and this run has %2. Choose another input.</source>
        <translation>Ein Baum zum Zeichnen muss 1 bis %1 Aufrufe haben, und dieser Lauf hat %2. Wähle eine andere Eingabe.</translation>
    </message>
    <message>
        <source>Draw the call tree</source>
        <translation>Zeichne den Aufrufbaum</translation>
    </message>
    <message>
        <source>It has %1, numbered in the order in which they begin.</source>
        <translation>Er hat %1, nummeriert in der Reihenfolge ihres Beginns.</translation>
    </message>
    <message>
        <source>Begin with %1. Beneath each call, draw the calls that it makes, from left to right. Number the calls in the order in which they begin.</source>
        <translation>Beginne mit %1. Zeichne unter jeden Aufruf von links nach rechts die Aufrufe, die er macht. Nummeriere sie in der Reihenfolge ihres Beginns.</translation>
    </message>
</context>
<context>
    <name>WorksheetPdfText</name>
    <message>
        <source>%1: worksheet</source>
        <translation>%1: Arbeitsblatt</translation>
    </message>
</context>
<context>
    <name>rlab::Appearance</name>
    <message>
        <source>This is the largest text that fits here.</source>
        <translation>Größerer Text passt hier nicht.</translation>
    </message>
</context>
<context>
    <name>rlab::Blackout</name>
    <message>
        <source>Blank screen</source>
        <translation>Abgedunkelter Bildschirm</translation>
    </message>
</context>
<context>
    <name>rlab::CaptionPane</name>
    <message>
        <source>Press Step (the → key) to begin, or Play (Space) to watch</source>
        <translation>Beginne mit Schritt (Taste →), oder sieh mit der Leertaste zu</translation>
    </message>
</context>
<context>
    <name>rlab::CodePane</name>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>Click to run to line %1</source>
        <translation>Klicken, um bis Zeile %1 zu laufen</translation>
    </message>
</context>
<context>
    <name>rlab::ComparisonMenu</name>
    <message>
        <source>Choose a lesson first</source>
        <translation>Wähle zuerst eine Lektion</translation>
    </message>
    <message>
        <source>The run &amp;before the edit</source>
        <translation>Dem Lauf &amp;vor der Änderung</translation>
    </message>
    <message>
        <source>Before the edit</source>
        <translation>Vor der Änderung</translation>
    </message>
    <message>
        <source>After the edit</source>
        <translation>Nach der Änderung</translation>
    </message>
    <message>
        <source>The &amp;correct code</source>
        <translation>Dem &amp;richtigen Code</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>Dieser Lauf</translation>
    </message>
    <message>
        <source>Correct code</source>
        <translation>Richtiger Code</translation>
    </message>
    <message>
        <source>The &amp;kept run</source>
        <translation>Dem &amp;gemerkten Lauf</translation>
    </message>
    <message>
        <source>Keep &amp;this run, to compare it later</source>
        <translation>Diesen Lauf für später &amp;merken</translation>
    </message>
    <message>
        <source>This run is kept. Make another, and then put it beside the kept run.</source>
        <translation>Dieser Lauf ist gemerkt. Erzeuge einen anderen und stelle ihn dann neben den gemerkten.</translation>
    </message>
    <message>
        <source>An &amp;example</source>
        <translation>Einem &amp;Beispiel</translation>
    </message>
    <message>
        <source>Calculating…</source>
        <translation>Wird berechnet…</translation>
    </message>
</context>
<context>
    <name>rlab::CountersPane</name>
    <message>
        <source>of %1</source>
        <translation>von %1</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Aufrufe</translation>
    </message>
    <message>
        <source>Call depth</source>
        <translation>Aufruftiefe</translation>
    </message>
    <message>
        <source>so far</source>
        <translation>bisher</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
</context>
<context>
    <name>rlab::EditBar</name>
    <message>
        <source>Unsaved maze</source>
        <translation>Ungespeichertes Labyrinth</translation>
    </message>
    <message>
        <source>Save the maze</source>
        <translation>Labyrinth speichern</translation>
    </message>
    <message>
        <source>Mazes (*.txt)</source>
        <translation>Labyrinthe (*.txt)</translation>
    </message>
</context>
<context>
    <name>rlab::EditorController</name>
    <message>
        <source>There is no code here to edit.</source>
        <translation>Hier gibt es keinen Code zum Bearbeiten.</translation>
    </message>
    <message>
        <source>A program may have at most %1 lines in all.</source>
        <translation>Ein Programm darf insgesamt höchstens %1 Zeilen haben.</translation>
    </message>
    <message>
        <source>Save the program?</source>
        <translation>Programm speichern?</translation>
    </message>
    <message>
        <source>Another program has changed %1 since you opened it. Replace those changes with yours?</source>
        <translation>Ein anderes Programm hat %1 geändert, seit du die Datei geöffnet hast. Diese Änderungen durch deine ersetzen?</translation>
    </message>
    <message>
        <source>Save the program</source>
        <translation>Programm speichern</translation>
    </message>
    <message>
        <source>Programs (*.%1)</source>
        <translation>Programme (*.%1)</translation>
    </message>
</context>
<context>
    <name>rlab::EditorPanel</name>
    <message>
        <source>%1, not saved</source>
        <translation>%1, nicht gespeichert</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Nicht gefunden</translation>
    </message>
</context>
<context>
    <name>rlab::ExportChoices</name>
    <message>
        <source>Export to</source>
        <translation>Exportieren nach</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Wählen</translation>
    </message>
</context>
<context>
    <name>rlab::ExportDialog</name>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>Das Bild ist in der Zwischenablage.</translation>
    </message>
    <message>
        <source>The lines are on the clipboard.</source>
        <translation>Die Zeilen sind in der Zwischenablage.</translation>
    </message>
    <message>
        <source>%1 exists. Replace it?</source>
        <translation>%1 existiert. Ersetzen?</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more file(s) of that series exist. Replace them all?</source>
        <translation>
            <numerusform>%1 und %n weitere Datei dieser Serie existieren. Alle ersetzen?</numerusform>
            <numerusform>%1 und %n weitere Dateien dieser Serie existieren. Alle ersetzen?</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>The totals are hidden, here and in the pictures. To export them, show them first.</source>
        <translation>Die Summen sind verborgen, hier und in den Bildern. Zeige sie zuerst, um sie zu exportieren.</translation>
    </message>
    <message>
        <source>Ready to export</source>
        <translation>Bereit zum Export</translation>
    </message>
    <message>
        <source>The export is done.</source>
        <translation>Der Export ist fertig.</translation>
    </message>
</context>
<context>
    <name>rlab::ExportPreview</name>
    <message>
        <source>No picture to show</source>
        <translation>Kein Bild zu zeigen</translation>
    </message>
</context>
<context>
    <name>rlab::Exporter</name>
    <message>
        <source>The export was cancelled, and nothing was changed.</source>
        <translation>Der Export wurde abgebrochen, und nichts wurde geändert.</translation>
    </message>
    <message>
        <source>Wrote %1: %2.</source>
        <translation>%1 geschrieben: %2.</translation>
    </message>
</context>
<context>
    <name>rlab::FileMenu</name>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>Das Bild ist in der Zwischenablage.</translation>
    </message>
    <message>
        <source>%1 cannot be opened here. It is not a lecture, a maze, or a program in C, C++, Python or Java.</source>
        <translation>%1 lässt sich hier nicht öffnen. Es ist weder eine Vorlesung noch ein Labyrinth noch ein Programm in C, C++, Python oder Java.</translation>
    </message>
    <message>
        <source>Lectures, programs and mazes (*.rlab *.c *.cpp *.cc *.cxx *.py *.java *.txt *.maze *.lay *.map *.csv *.tsv *.dat *.png *.bmp *.gif);;All files (*)</source>
        <translation>Vorlesungen, Programme und Labyrinthe (*.rlab *.c *.cpp *.cc *.cxx *.py *.java *.txt *.maze *.lay *.map *.csv *.tsv *.dat *.png *.bmp *.gif);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>That is not a maze or a program. Paste or drop the text of one, or a file from this computer.</source>
        <translation>Das ist weder ein Labyrinth noch ein Programm. Füge den Text von einem ein, oder ziehe eine Datei von diesem Computer hierher.</translation>
    </message>
    <message>
        <source>Ctrl+M brings the table back.</source>
        <translation>Strg+M holt die Tabelle zurück.</translation>
    </message>
</context>
<context>
    <name>rlab::GoToDialog</name>
    <message>
        <source>From %1 to %2</source>
        <translation>Von %1 bis %2</translation>
    </message>
    <message>
        <source>%1 is not a whole number. Type digits, with or without separators.</source>
        <translation>%1 ist keine ganze Zahl. Tippe Ziffern, mit oder ohne Trennzeichen.</translation>
    </message>
</context>
<context>
    <name>rlab::GrowthDialog</name>
    <message>
        <source>Measure</source>
        <translation>Messen</translation>
    </message>
    <message>
        <source>Give two whole numbers from %1 to %2, the smaller one first.</source>
        <translation>Gib zwei ganze Zahlen von %1 bis %2 an, die kleinere zuerst.</translation>
    </message>
</context>
<context>
    <name>rlab::GuideBar</name>
    <message>
        <source>Press Step (→) to go on</source>
        <translation>Weiter mit Schritt (→)</translation>
    </message>
</context>
<context>
    <name>rlab::HelpMenu</name>
    <message>
        <source>Without a mouse</source>
        <translation>Ohne Maus</translation>
    </message>
    <message>
        <source>Go from pane to pane</source>
        <translation>Von Bereich zu Bereich gehen</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Choose a line of code, a call in the tree or a frame</source>
        <translation>Eine Codezeile, einen Aufruf im Baum oder einen Rahmen wählen</translation>
    </message>
    <message>
        <source>Go to the chosen line or call</source>
        <translation>Zur gewählten Zeile oder zum gewählten Aufruf gehen</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Move a zoomed stage, or the pointer in a maze being edited</source>
        <translation>Eine vergrößerte Bühne oder den Zeiger im bearbeiteten Labyrinth bewegen</translation>
    </message>
    <message>
        <source>Click with that pointer; drag with it</source>
        <translation>Mit diesem Zeiger klicken; mit ihm ziehen</translation>
    </message>
    <message>
        <source>Return; Shift and an arrow</source>
        <translation>Eingabe; Umschalt und ein Pfeil</translation>
    </message>
    <message>
        <source>Move a disc by hand</source>
        <translation>Eine Scheibe selbst bewegen</translation>
    </message>
    <message>
        <source>Answer a question</source>
        <translation>Eine Frage beantworten</translation>
    </message>
    <message>
        <source>Answer in a guided search</source>
        <translation>In einer geführten Suche antworten</translation>
    </message>
    <message>
        <source>Version %1, built with Qt %2</source>
        <translation>Version %1, gebaut mit Qt %2</translation>
    </message>
    <message>
        <source>Back to stepping</source>
        <translation>Zurück zu den Schritten</translation>
    </message>
</context>
<context>
    <name>rlab::LectureDocument</name>
    <message>
        <source>Untitled lecture</source>
        <translation>Unbenannte Vorlesung</translation>
    </message>
</context>
<context>
    <name>rlab::LectureEditor</name>
    <message>
        <source>A lecture may have at most %1 stops. Split it in two.</source>
        <translation>Eine Vorlesung darf höchstens %1 Stationen haben. Teile sie auf.</translation>
    </message>
    <message>
        <source>This stop belongs to a different run. Click the stop to open it, or press Use this view.</source>
        <translation>Das Fenster zeigt einen anderen Lauf als diese Station. Klicke die Station an, oder drücke „Diese Ansicht nehmen“.</translation>
    </message>
    <message>
        <source>The stop is removed. %1 brings it back.</source>
        <translation>Die Station ist entfernt. %1 holt sie zurück.</translation>
    </message>
    <message>
        <source>This view is already stop %1.</source>
        <translation>Diese Ansicht ist schon Station %1.</translation>
    </message>
    <message>
        <source>A question</source>
        <translation>Eine Frage</translation>
    </message>
</context>
<context>
    <name>rlab::LectureExport</name>
    <message>
        <source>PowerPoint slides (*.pptx)</source>
        <translation>PowerPoint-Folien (*.pptx)</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>PDF-Dokumente (*.pdf)</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>Webseiten (*.html)</translation>
    </message>
    <message>
        <source>Export the stops</source>
        <translation>Stationen exportieren</translation>
    </message>
    <message>
        <source>Another export is still running. Try again when it is done.</source>
        <translation>Ein anderer Export läuft noch. Versuche es erneut, wenn er fertig ist.</translation>
    </message>
    <message>
        <source>Exporting the stops…</source>
        <translation>Stationen werden exportiert…</translation>
    </message>
</context>
<context>
    <name>rlab::LectureFiles</name>
    <message>
        <source>No backup of the lecture can be kept (%1). Save it soon.</source>
        <translation>Von der Vorlesung lässt sich keine Sicherung anlegen (%1). Speichere sie bald.</translation>
    </message>
    <message>
        <source>Checking the lecture…</source>
        <translation>Vorlesung wird geprüft…</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1, in %2</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Noch keine</translation>
    </message>
    <message>
        <source>Unsaved lecture</source>
        <translation>Ungespeicherte Vorlesung</translation>
    </message>
    <message>
        <source>lecture</source>
        <translation>vorlesung</translation>
    </message>
    <message>
        <source>Save the lecture</source>
        <translation>Vorlesung speichern</translation>
    </message>
    <message>
        <source>Lectures (*.rlab)</source>
        <translation>Vorlesungen (*.rlab)</translation>
    </message>
    <message>
        <source>Save a copy without notes</source>
        <translation>Kopie ohne Notizen speichern</translation>
    </message>
    <message>
        <source>-students</source>
        <translation>-studierende</translation>
    </message>
    <message>
        <source>That is the lecture itself, and its notes would be lost. Choose another name.</source>
        <translation>Das ist die Vorlesung selbst, und ihre Notizen gingen verloren. Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>%1 could not be saved (%2). Use Save the lecture as, in the File menu.</source>
        <translation>%1 ließ sich nicht speichern (%2). Nimm „Vorlesung speichern unter“ im Menü Datei.</translation>
    </message>
    <message>
        <source>Set up a lesson as the class should see it, then press Add view. Do that for each stop.</source>
        <translation>Richte eine Lektion so ein, wie der Kurs sie sehen soll, und drücke Anfügen. Wiederhole das für jede Station.</translation>
    </message>
    <message>
        <source>Checking the lecture… %1 of %2</source>
        <translation>Die Vorlesung wird geprüft… %1 von %2</translation>
    </message>
    <message>
        <source>Changed on disk</source>
        <translation>Datei wurde geändert</translation>
    </message>
    <message>
        <source>%1 has been changed since this window read it, perhaps in another window. Replacing it would lose those changes.</source>
        <translation>%1 wurde geändert, seit dieses Fenster die Datei gelesen hat, vielleicht in einem anderen Fenster. Beim Ersetzen gingen diese Änderungen verloren.</translation>
    </message>
    <message>
        <source>Save under another name…</source>
        <translation>Unter anderem Namen speichern…</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
</context>
<context>
    <name>rlab::LectureNavigator</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Calculating…</source>
        <translation>Wird berechnet…</translation>
    </message>
    <message>
        <source>That was the end of the lecture.</source>
        <translation>Das war das Ende der Vorlesung.</translation>
    </message>
    <message>
        <source>The next press opens this stop.</source>
        <translation>Der nächste Druck öffnet diese Station.</translation>
    </message>
    <message>
        <source>The next press opens %1.</source>
        <translation>Der nächste Druck öffnet %1.</translation>
    </message>
    <message>
        <source>This is the end of the lecture.</source>
        <translation>Das ist das Ende der Vorlesung.</translation>
    </message>
    <message>
        <source>The next press reveals the code.</source>
        <translation>Der nächste Druck deckt den Code auf.</translation>
    </message>
    <message>
        <source>The next press reveals the future calls.</source>
        <translation>Der nächste Druck deckt die künftigen Aufrufe auf.</translation>
    </message>
    <message>
        <source>The next press reveals the totals.</source>
        <translation>Der nächste Druck deckt die Summen auf.</translation>
    </message>
    <message>
        <source>The next press takes a step.</source>
        <translation>Der nächste Druck macht einen Schritt.</translation>
    </message>
    <message>
        <source>The next press reveals the answer.</source>
        <translation>Der nächste Druck zeigt die Antwort.</translation>
    </message>
</context>
<context>
    <name>rlab::LecturePanel</name>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
</context>
<context>
    <name>rlab::LessonControls</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>rlab::LessonViews</name>
    <message>
        <source>No backup of your changes can be kept (%1). Save them soon.</source>
        <translation>Von deinen Änderungen lässt sich keine Sicherheitskopie anlegen (%1). Speichere sie bald.</translation>
    </message>
    <message>
        <source>Calculating…</source>
        <translation>Wird berechnet…</translation>
    </message>
</context>
<context>
    <name>rlab::MainWindow</name>
    <message>
        <source>Automatic</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Lecture</source>
        <translation>Vorlesung</translation>
    </message>
    <message>
        <source>%1 – Recursion Lab</source>
        <translation>%1 – Recursion Lab</translation>
    </message>
    <message>
        <source>Side &amp;by side with</source>
        <translation>Vergleiche&amp;n mit</translation>
    </message>
</context>
<context>
    <name>rlab::MarkDialog</name>
    <message>
        <source>Student</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>Recursive</source>
        <translation>Rekursiv</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Each program runs in a sandbox, without your files or the network.</source>
        <translation>Jedes Programm läuft in einer Sandbox, ohne deine Dateien und ohne Netz.</translation>
    </message>
    <message>
        <source>Zip files (*.zip)</source>
        <translation>Zip-Dateien (*.zip)</translation>
    </message>
    <message>
        <source>Choose the folder or the zip with the submissions.</source>
        <translation>Wähle den Ordner oder das Zip mit den Abgaben.</translation>
    </message>
    <message>
        <source>Marking…</source>
        <translation>Bewerten…</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>Double-click a row to see its run.</source>
        <translation>Ein Doppelklick auf eine Zeile zeigt ihren Lauf.</translation>
    </message>
    <message>
        <source>There is no run to show. %1</source>
        <translation>Es gibt keinen Lauf zu zeigen. %1</translation>
    </message>
    <message>
        <source>Recording its run…</source>
        <translation>Der Lauf wird aufgezeichnet…</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV-Dateien (*.csv)</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>Webseiten (*.html)</translation>
    </message>
    <message>
        <source>Save the marks</source>
        <translation>Bewertungen speichern</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>It was stopped.</source>
        <translation>Es wurde angehalten.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
</context>
<context>
    <name>rlab::MazeControls</name>
    <message>
        <source>Generated maze</source>
        <translation>Erzeugt</translation>
    </message>
    <message>
        <source>Draw with blocks</source>
        <translation>Mit Blöcken zeichnen</translation>
    </message>
    <message>
        <source>Draw with thin walls</source>
        <translation>Mit dünnen Wänden zeichnen</translation>
    </message>
    <message>
        <source>Be guided</source>
        <translation>Führen lassen</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Datei öffnen…</translation>
    </message>
    <message>
        <source>Drag to draw or erase walls, or to move the start or the treasure.</source>
        <translation>Ziehe, um Wände zu zeichnen oder zu löschen oder um Start oder Schatz zu verschieben.</translation>
    </message>
    <message>
        <source>Draw your maze</source>
        <translation>Zeichne dein Labyrinth</translation>
    </message>
    <message>
        <source>As it is now, the search finds the treasure in %1.</source>
        <translation>So wie es jetzt ist, findet die Suche den Schatz und braucht %1.</translation>
    </message>
    <message>
        <source>As it is now, the search finds no treasure in %1.</source>
        <translation>So wie es jetzt ist, findet die Suche keinen Schatz und braucht %1.</translation>
    </message>
</context>
<context>
    <name>rlab::MazeDocument</name>
    <message>
        <source>Untitled maze</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>This maze is too large to edit. Choose one with up to %1 rows and %1 columns.</source>
        <translation>Dieses Labyrinth ist zum Bearbeiten zu groß. Wähle eines mit bis zu %1 Zeilen und %1 Spalten.</translation>
    </message>
</context>
<context>
    <name>rlab::MazeImportDialog</name>
    <message>
        <source>choose…</source>
        <translation>wählen…</translation>
    </message>
    <message>
        <source>floor</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>treasure</source>
        <translation>Schatz</translation>
    </message>
    <message>
        <source>space</source>
        <translation>Leerzeichen</translation>
    </message>
    <message>
        <source>dark</source>
        <translation>dunkel</translation>
    </message>
    <message>
        <source>light</source>
        <translation>hell</translation>
    </message>
    <message>
        <source>Say what %1 means.</source>
        <translation>Sage, was %1 bedeutet.</translation>
    </message>
    <message>
        <source>Click the open cell where the explorer starts.</source>
        <translation>Klicke auf das freie Feld, auf dem der Forscher startet.</translation>
    </message>
    <message>
        <source>Put the treasure on an open cell, or clear its field for none.</source>
        <translation>Lege den Schatz auf ein freies Feld, oder leere sein Eingabefeld für keinen.</translation>
    </message>
    <message>
        <source>Click where the treasure is, or open the maze without one.</source>
        <translation>Klicke dorthin, wo der Schatz liegt, oder öffne das Labyrinth ohne.</translation>
    </message>
</context>
<context>
    <name>rlab::NotesWindow</name>
    <message>
        <source>%1 · presenting for %2 min</source>
        <translation>%1 · Vortrag seit %2 min</translation>
    </message>
</context>
<context>
    <name>rlab::NumberField</name>
    <message>
        <source>One less</source>
        <translation>Eins weniger</translation>
    </message>
    <message>
        <source>One more</source>
        <translation>Eins mehr</translation>
    </message>
</context>
<context>
    <name>rlab::OutputPane</name>
    <message>
        <source>Nothing has been printed yet</source>
        <translation>Noch nichts ausgegeben</translation>
    </message>
</context>
<context>
    <name>rlab::PaneLayout</name>
    <message>
        <source>The call tree needs a taller window.</source>
        <translation>Der Aufrufbaum braucht ein höheres Fenster.</translation>
    </message>
</context>
<context>
    <name>rlab::PdfJob</name>
    <message numerus="yes">
        <source>%1 (%n page(s))</source>
        <translation>
            <numerusform>%1 (%n Seite)</numerusform>
            <numerusform>%1 (%n Seiten)</numerusform>
        </translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 geschrieben.</translation>
    </message>
    <message>
        <source>%1 could not be written (%2). Try another folder.</source>
        <translation>%1 ließ sich nicht schreiben (%2). Versuche einen anderen Ordner.</translation>
    </message>
</context>
<context>
    <name>rlab::PictureSaver</name>
    <message>
        <source>Save picture</source>
        <translation>Bild speichern</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG-Bilder (*.png)</translation>
    </message>
    <message>
        <source>%1 was not saved. The picture is a PNG, so end its name in .png.</source>
        <translation>%1 wurde nicht gespeichert. Das Bild ist ein PNG, also lass den Namen auf .png enden.</translation>
    </message>
</context>
<context>
    <name>rlab::PracticeModes</name>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Fix it</source>
        <translation>Reparieren</translation>
    </message>
    <message>
        <source>&amp;Finish doing it yourself</source>
        <translation>Selbst versuchen be&amp;enden</translation>
    </message>
    <message>
        <source>&amp;Fix it: use correct code</source>
        <translation>Zurück zum &amp;richtigen Code</translation>
    </message>
</context>
<context>
    <name>rlab::Predictor</name>
    <message>
        <source>This run is too small to ask about. Choose a larger input.</source>
        <translation>Dieser Lauf ist zu klein für Fragen. Wähle eine größere Eingabe.</translation>
    </message>
    <message>
        <source>Start from the current line, and work out each call&apos;s values as you go.</source>
        <translation>Beginne bei der aktuellen Zeile, und rechne unterwegs die Werte jedes Aufrufs aus.</translation>
    </message>
    <message>
        <source>Another round</source>
        <translation>Noch eine Runde</translation>
    </message>
    <message>
        <source>Question %1 of %2</source>
        <translation>Frage %1 von %2</translation>
    </message>
    <message>
        <source>The run has gone back to an earlier step. %1</source>
        <translation>Der Lauf ist zu einem früheren Schritt zurückgegangen. %1</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Zeig es mir</translation>
    </message>
    <message>
        <source>%1? %2</source>
        <translation>%1? %2</translation>
    </message>
    <message>
        <source>Show the step</source>
        <translation>Schritt zeigen</translation>
    </message>
    <message>
        <source>The answer: %1. %2</source>
        <translation>Die Antwort: %1. %2</translation>
    </message>
    <message>
        <source>Next question</source>
        <translation>Nächste Frage</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Recursion Lab, Predict: %1</source>
        <translation>Recursion Lab, Vorhersagen: %1</translation>
    </message>
    <message>
        <source>Save the summary</source>
        <translation>Übersicht speichern</translation>
    </message>
    <message>
        <source>Text files (*.txt)</source>
        <translation>Textdateien (*.txt)</translation>
    </message>
    <message>
        <source>Save the summary to keep each question, with your answer and the right one.</source>
        <translation>Speichere die Übersicht, um jede Frage mit deiner und der richtigen Antwort zu behalten.</translation>
    </message>
    <message>
        <source>Click an answer, or press its letter.</source>
        <translation>Klicke auf eine Antwort oder drücke ihren Buchstaben.</translation>
    </message>
    <message>
        <source>Questions are about one run. Choose a lesson first.</source>
        <translation>Fragen gelten einem einzelnen Lauf. Wähle zuerst eine Lektion.</translation>
    </message>
</context>
<context>
    <name>rlab::Presenter</name>
    <message>
        <source>%1, %2 × %3</source>
        <translation>%1, %2 × %3</translation>
    </message>
    <message>
        <source>Esc leaves</source>
        <translation>Esc beendet</translation>
    </message>
</context>
<context>
    <name>rlab::ProgramControls</name>
    <message>
        <source>%1 has changed. Press Run (Ctrl+R) to run it again.</source>
        <translation>%1 hat sich geändert. Drücke Ausführen (Strg+R), um es erneut zu starten.</translation>
    </message>
    <message>
        <source>Open your own…</source>
        <translation>Eigenes öffnen…</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>An&amp;halten</translation>
    </message>
    <message>
        <source>&amp;Run again</source>
        <translation>Erneut &amp;ausführen</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Ausführen</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ausführen</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Choose a folder for the copy</source>
        <translation>Ordner für die Kopie wählen</translation>
    </message>
    <message>
        <source>%1 exists, or is not a source file name. Choose another folder.</source>
        <translation>%1 existiert oder ist kein Name für einen Quelltext. Wähle einen anderen Ordner.</translation>
    </message>
    <message>
        <source>Edit %1 in your own editor, and then press Run.</source>
        <translation>Bearbeite %1 in deinem Editor, und drücke dann Ausführen.</translation>
    </message>
    <message>
        <source>Measuring n = %1…</source>
        <translation>Messe n = %1…</translation>
    </message>
</context>
<context>
    <name>rlab::ProgramDocument</name>
    <message>
        <source>The program was stopped.</source>
        <translation>Das Programm wurde angehalten.</translation>
    </message>
    <message>
        <source>The source has changed on disk, so nothing was run. This is its new text: press Run to run it.</source>
        <translation>Der Quelltext wurde geändert, daher wurde nichts ausgeführt. Dies ist der neue Text: Drücke Ausführen, um ihn zu starten.</translation>
    </message>
    <message>
        <source>The open maze will answer the program the next time it runs.</source>
        <translation>Das offene Labyrinth antwortet dem Programm beim nächsten Lauf.</translation>
    </message>
    <message>
        <source>Its output cannot be drawn in that way.</source>
        <translation>Seine Ausgabe enthält nichts dieser Art zum Zeichnen.</translation>
    </message>
</context>
<context>
    <name>rlab::ProgramDraft</name>
    <message>
        <source>This program has no source that can be edited.</source>
        <translation>Dieses Programm hat keinen Quelltext, der sich bearbeiten lässt.</translation>
    </message>
    <message>
        <source>The name must end in .%1, which tells the program&apos;s language.</source>
        <translation>Der Name muss auf .%1 enden, denn das nennt die Sprache des Programms.</translation>
    </message>
    <message>
        <source>%1 exists. Choose another folder.</source>
        <translation>%1 existiert bereits. Wähle einen anderen Ordner.</translation>
    </message>
    <message>
        <source>%1 has changed on disk. The editor keeps your text.</source>
        <translation>%1 wurde auf der Festplatte geändert. Der Editor behält deinen Text.</translation>
    </message>
    <message>
        <source>%1 has changed on disk. The editor has its new text.</source>
        <translation>%1 wurde auf der Festplatte geändert. Der Editor zeigt den neuen Text.</translation>
    </message>
</context>
<context>
    <name>rlab::ProgramMenu</name>
    <message>
        <source>Run the program first.</source>
        <translation>Führe das Programm zuerst aus.</translation>
    </message>
    <message>
        <source>No number was found that could be the size n. Write it as a number in the first call, such as fib(6), or give it as input.</source>
        <translation>Es wurde keine Zahl gefunden, die die Größe n sein könnte. Schreibe sie als Zahl in den ersten Aufruf, etwa fib(6), oder gib sie als Eingabe an.</translation>
    </message>
</context>
<context>
    <name>rlab::QuestionCard</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>End the round</source>
        <translation>Runde beenden</translation>
    </message>
</context>
<context>
    <name>rlab::QuestionDialog</name>
    <message>
        <source>My own question</source>
        <translation>Meine eigene Frage</translation>
    </message>
    <message>
        <source>Remove the question</source>
        <translation>Frage entfernen</translation>
    </message>
</context>
<context>
    <name>rlab::ReportWriter</name>
    <message>
        <source>Name the file to write, ending in .csv or .html.</source>
        <translation>Nenne die zu schreibende Datei, mit der Endung .csv oder .html.</translation>
    </message>
    <message>
        <source>The folder %1 does not exist, or cannot be written to.</source>
        <translation>Der Ordner %1 fehlt oder ist nicht beschreibbar.</translation>
    </message>
    <message>
        <source>%1 exists. Add --force to replace it.</source>
        <translation>%1 gibt es schon. Mit --force wird die Datei ersetzt.</translation>
    </message>
</context>
<context>
    <name>rlab::RunView</name>
    <message>
        <source>Beside %1</source>
        <translation>Neben %1</translation>
    </message>
</context>
<context>
    <name>rlab::StackModel</name>
    <message>
        <source>returned, and is no longer active</source>
        <translation>zurückgekehrt, nicht mehr aktiv</translation>
    </message>
    <message>
        <source>returned %1</source>
        <translation>gab %1 zurück</translation>
    </message>
    <message>
        <source>running line %1</source>
        <translation>führt Zeile %1 aus</translation>
    </message>
    <message>
        <source>waits at line %1</source>
        <translation>wartet in Zeile %1</translation>
    </message>
    <message>
        <source>waits at line %1, then %2</source>
        <translation>wartet in Zeile %1, dann %2</translation>
    </message>
    <message>
        <source>back at line %1</source>
        <translation>zurück in Zeile %1</translation>
    </message>
    <message>
        <source>back at line %1, then %2</source>
        <translation>zurück in Zeile %1, dann %2</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>returned</source>
        <translation>zurückgekehrt</translation>
    </message>
</context>
<context>
    <name>rlab::StackPane</name>
    <message>
        <source>depth %1</source>
        <translation>Tiefe %1</translation>
    </message>
    <message>
        <source>No call is active</source>
        <translation>Kein Aufruf ist aktiv</translation>
    </message>
    <message>
        <source>Call stack</source>
        <translation>Aufrufstapel</translation>
    </message>
    <message numerus="yes">
        <source>Call stack, above %1 outer call(s)</source>
        <translation>
            <numerusform>Aufrufstapel, über %1 äußeren Aufruf</numerusform>
            <numerusform>Aufrufstapel, über %1 äußeren Aufrufen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>rlab::SvgWriter</name>
    <message>
        <source>Step %1</source>
        <translation>Schritt %1</translation>
    </message>
</context>
<context>
    <name>rlab::Timeline</name>
    <message>
        <source>The totals are hidden</source>
        <translation>Die Summen sind verborgen</translation>
    </message>
</context>
<context>
    <name>rlab::TimelinePreview</name>
    <message>
        <source>call %1 · depth %2</source>
        <translation>Aufruf %1 · Tiefe %2</translation>
    </message>
    <message>
        <source>move %1</source>
        <translation>Zug %1</translation>
    </message>
</context>
<context>
    <name>rlab::TowerControls</name>
    <message>
        <source>Move disc %1 from %2 to %3. From here, the shortest way takes %4.</source>
        <translation>Bewege Scheibe %1 von %2 nach %3. Der kürzeste Weg von hier: %4.</translation>
    </message>
</context>
<context>
    <name>rlab::TransportBar</name>
    <message>
        <source>Play</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1/s</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Abspielen</translation>
    </message>
    <message>
        <source>Leap of faith: each call below depth %1 now takes one step. Press Step.</source>
        <translation>Vertrauenssprung: Jeder Aufruf unterhalb von Tiefe %1 ist jetzt ein Schritt. Drücke Schritt.</translation>
    </message>
    <message>
        <source>This run has no smaller call to trust.</source>
        <translation>Dieser Lauf hat keinen kleineren Aufruf, dem man vertrauen könnte.</translation>
    </message>
</context>
<context>
    <name>rlab::TreePane</name>
    <message>
        <source>The same arguments as call %1</source>
        <translation>Dieselben Argumente wie Aufruf %1</translation>
    </message>
    <message>
        <source>Call %1, at depth %2</source>
        <translation>Aufruf %1, in Tiefe %2</translation>
    </message>
    <message>
        <source>%1 and %2 in all</source>
        <translation>%1 und %2 insgesamt</translation>
    </message>
    <message>
        <source>Click to go there</source>
        <translation>Klicken, um dorthin zu gehen</translation>
    </message>
    <message>
        <source>Click to open</source>
        <translation>Klicken zum Öffnen</translation>
    </message>
    <message>
        <source>No call has been made</source>
        <translation>Noch kein Aufruf</translation>
    </message>
    <message>
        <source>Call tree</source>
        <translation>Aufrufbaum</translation>
    </message>
    <message>
        <source>Go to this call</source>
        <translation>Zu diesem Aufruf</translation>
    </message>
    <message>
        <source>Go to its return</source>
        <translation>Zu seiner Rückkehr</translation>
    </message>
    <message>
        <source>Fold</source>
        <translation>Zuklappen</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Aufklappen</translation>
    </message>
    <message>
        <source>Reset folds and zoom</source>
        <translation>Klappungen und Zoom zurücksetzen</translation>
    </message>
    <message>
        <source>Uses the result that call %1 worked out</source>
        <translation>Nutzt das Ergebnis von Aufruf %1</translation>
    </message>
    <message>
        <source>Its calls of helper functions are folded. Its menu opens them.</source>
        <translation>Seine Aufrufe von Hilfsfunktionen sind eingeklappt. Sein Menü öffnet sie.</translation>
    </message>
    <message>
        <source>Show its helper calls</source>
        <translation>Seine Hilfsaufrufe zeigen</translation>
    </message>
</context>
<context>
    <name>rlab::WorksheetDialog</name>
    <message>
        <source>%1-worksheet</source>
        <translation>%1-arbeitsblatt</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>PDF-Dokumente (*.pdf)</translation>
    </message>
    <message>
        <source>Replace %1?</source>
        <translation>%1 ersetzen?</translation>
    </message>
    <message>
        <source>Writing…</source>
        <translation>Wird geschrieben…</translation>
    </message>
    <message>
        <source>Choose at least one topic.</source>
        <translation>Wähle mindestens ein Thema.</translation>
    </message>
    <message numerus="yes">
        <source>A sheet has %n page(s).</source>
        <translation>
            <numerusform>Ein Blatt hat %n Seite.</numerusform>
            <numerusform>Ein Blatt hat %n Seiten.</numerusform>
        </translation>
    </message>
</context>
</TS>
