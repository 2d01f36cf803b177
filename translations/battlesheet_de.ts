<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en">
<context>
    <name></name>
    <message>
        <source>Troop</source>
        <translation>Verband</translation>
    </message>
    <message>
        <source>Done by</source>
        <translation>Verursacht von</translation>
    </message>
    <message numerus="yes">
        <source>%n Set(s)</source>
        <translation>
            <numerusform>%n Pyramide</numerusform>
            <numerusform>%n Pyramiden</numerusform>
        </translation>
    </message>
    <message>
        <source>States</source>
        <translation>Zustände</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Chancen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>otherwise</source>
        <translation>sonst</translation>
    </message>
</context>
<context>
    <name>PhotoUploads</name>
    <message>
        <source>A watcher cannot play.</source>
        <translation>Zuschauer können nicht spielen.</translation>
    </message>
    <message>
        <source>It is missing.</source>
        <translation>Die Angabe fehlt.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
</context>
<context>
    <name>Shipped</name>
    <message>
        <source>Ancients</source>
        <translation>Antike</translation>
    </message>
    <message>
        <source>Ancients, revised</source>
        <translation>Antike, überarbeitet</translation>
    </message>
    <message>
        <source>As Ancients, but light infantry evades heavier units.</source>
        <translation>Wie Antike, aber leichte Infanterie weicht schwereren Einheiten aus.</translation>
    </message>
    <message>
        <source>As Napoleonic at 5 mm, with Sets of ten boxes.</source>
        <translation>Wie Napoleonisch in 5 mm, mit Pyramiden aus zehn Kästchen.</translation>
    </message>
    <message>
        <source>Cavalry</source>
        <translation>Kavallerie</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Kolonne</translation>
    </message>
    <message>
        <source>Elephants</source>
        <translation>Elefanten</translation>
    </message>
    <message>
        <source>Enfiladed line</source>
        <translation>Linie in der Flanke</translation>
    </message>
    <message>
        <source>Enfiladed skirmishers</source>
        <translation>Plänkler in der Flanke</translation>
    </message>
    <message>
        <source>Gun crew</source>
        <translation>Geschützbedienung</translation>
    </message>
    <message>
        <source>Hasty fire</source>
        <translation>Hastiges Feuer</translation>
    </message>
    <message>
        <source>Heavy battery</source>
        <translation>Schwere Batterie</translation>
    </message>
    <message>
        <source>Heavy cavalry</source>
        <translation>Schwere Kavallerie</translation>
    </message>
    <message>
        <source>Heavy infantry</source>
        <translation>Schwere Infanterie</translation>
    </message>
    <message>
        <source>Horse team</source>
        <translation>Gespann</translation>
    </message>
    <message>
        <source>In cover</source>
        <translation>In Deckung</translation>
    </message>
    <message>
        <source>Infantry</source>
        <translation>Infanterie</translation>
    </message>
    <message>
        <source>Light battery</source>
        <translation>Leichte Batterie</translation>
    </message>
    <message>
        <source>Light cavalry</source>
        <translation>Leichte Kavallerie</translation>
    </message>
    <message>
        <source>Light infantry</source>
        <translation>Leichte Infanterie</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>Long range</source>
        <translation>Große Entfernung</translation>
    </message>
    <message>
        <source>Man</source>
        <translation>Mann</translation>
    </message>
    <message>
        <source>Marksman</source>
        <translation>Scharfschütze</translation>
    </message>
    <message>
        <source>Medium battery</source>
        <translation>Mittlere Batterie</translation>
    </message>
    <message>
        <source>Medium cavalry</source>
        <translation>Mittlere Kavallerie</translation>
    </message>
    <message>
        <source>Medium infantry</source>
        <translation>Mittlere Infanterie</translation>
    </message>
    <message>
        <source>Muskets at 40 m</source>
        <translation>Musketen auf 40 m</translation>
    </message>
    <message>
        <source>Napoleonic, 20/25 mm</source>
        <translation>Napoleonisch, 20/25 mm</translation>
    </message>
    <message>
        <source>Napoleonic, 5 mm</source>
        <translation>Napoleonisch, 5 mm</translation>
    </message>
    <message>
        <source>Napoleonic, tall sheets</source>
        <translation>Napoleonisch, hohe Bögen</translation>
    </message>
    <message>
        <source>One pyramid for each man, with no Officers or morale.</source>
        <translation>Eine Pyramide je Mann, ohne Offiziere und Moral.</translation>
    </message>
    <message>
        <source>One to one</source>
        <translation>Eins zu eins</translation>
    </message>
    <message>
        <source>Percentage losses on stand rosters, with no dice.</source>
        <translation>Prozentuale Verluste auf Basenlisten, ohne Würfel.</translation>
    </message>
    <message>
        <source>Pyramid sheets, Officers and morale.</source>
        <translation>Pyramidenbögen, Offiziere und Moral.</translation>
    </message>
    <message>
        <source>Pyramid sheets, with artillery by average dice less range.</source>
        <translation>Pyramidenbögen; Artillerie mit Würfeln minus Entfernung.</translation>
    </message>
    <message>
        <source>Pyramid sheets, with artillery scaled for larger figures.</source>
        <translation>Pyramidenbögen; Artillerie für größere Figuren.</translation>
    </message>
    <message>
        <source>Skirmish</source>
        <translation>Scharmützel</translation>
    </message>
    <message>
        <source>Skirmishers</source>
        <translation>Plänkler</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Karree</translation>
    </message>
    <message>
        <source>Ammo</source>
        <translation>Munition</translation>
    </message>
    <message>
        <source>Artillery</source>
        <translation>Artillerie</translation>
    </message>
    <message>
        <source>Disordered</source>
        <translation>Ungeordnet</translation>
    </message>
    <message>
        <source>Does not shoot</source>
        <translation>Schießt nicht</translation>
    </message>
    <message>
        <source>Elite</source>
        <translation>Elitetruppe</translation>
    </message>
    <message>
        <source>Fatigue</source>
        <translation>Ermüdung</translation>
    </message>
    <message>
        <source>Halted</source>
        <translation>Angehalten</translation>
    </message>
    <message>
        <source>Hit tracks</source>
        <translation>Trefferleisten</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Out of ammo</source>
        <translation>Ohne Munition</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Niedergehalten</translation>
    </message>
    <message>
        <source>Pyramid sheets and Officers. The players resolve fire, melee and morale themselves.</source>
        <translation>Pyramidenbögen und Offiziere. Feuer, Nahkampf und Moral wickeln die Spieler selbst ab.</translation>
    </message>
    <message>
        <source>Pyramids, damage only</source>
        <translation>Pyramiden, nur Schaden</translation>
    </message>
    <message>
        <source>Raw</source>
        <translation>Unerfahren</translation>
    </message>
    <message>
        <source>Routed</source>
        <translation>Auf der Flucht</translation>
    </message>
    <message>
        <source>Saving throw</source>
        <translation>Rettungswurf</translation>
    </message>
    <message>
        <source>Shaken</source>
        <translation>Erschüttert</translation>
    </message>
    <message>
        <source>Strength boxes</source>
        <translation>Stärkekästchen</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>Tired</source>
        <translation>Ermüdet</translation>
    </message>
    <message>
        <source>Veteran</source>
        <translation>Veteranen</translation>
    </message>
    <message>
        <source>A row of hits for each unit, and brigades that break.</source>
        <translation>Eine Trefferleiste je Einheit, und Brigaden, die brechen.</translation>
    </message>
    <message>
        <source>Strength boxes that give the dice, with ammunition.</source>
        <translation>Stärkekästchen, die die Würfel angeben, mit Munition.</translation>
    </message>
    <message>
        <source>A command throw</source>
        <translation>Ein Befehlswurf</translation>
    </message>
    <message>
        <source>A fire table</source>
        <translation>Eine Feuertabelle</translation>
    </message>
    <message>
        <source>A test of nerve</source>
        <translation>Ein Nerventest</translation>
    </message>
    <message>
        <source>Adds 1 in a fight, and throws for the side’s orders.</source>
        <translation>Addiert 1 im Kampf und würfelt die Befehle der Seite aus.</translation>
    </message>
    <message>
        <source>Adds 1 to its morale tests.</source>
        <translation>Addiert 1 zu ihren Moraltests.</translation>
    </message>
    <message>
        <source>Adds 2 to its morale tests.</source>
        <translation>Addiert 2 zu ihren Moraltests.</translation>
    </message>
    <message>
        <source>Against foot</source>
        <translation>Gegen Fußvolk</translation>
    </message>
    <message>
        <source>Against horse</source>
        <translation>Gegen Reiter</translation>
    </message>
    <message>
        <source>An opposed throw</source>
        <translation>Ein vergleichender Wurf</translation>
    </message>
    <message>
        <source>Archers</source>
        <translation>Bogenschützen</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>Rüstung</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Angriff</translation>
    </message>
    <message>
        <source>Attacking</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation>Attacken</translation>
    </message>
    <message>
        <source>Charging</source>
        <translation>Im Ansturm</translation>
    </message>
    <message>
        <source>Close range</source>
        <translation>Kurze Entfernung</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>Deckung</translation>
    </message>
    <message>
        <source>Cowed</source>
        <translation>Eingeschüchtert</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Schaden</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Abwehr</translation>
    </message>
    <message>
        <source>Enemies beside it</source>
        <translation>Feinde daneben</translation>
    </message>
    <message>
        <source>Factor</source>
        <translation>Faktor</translation>
    </message>
    <message>
        <source>Fierce</source>
        <translation>Wild</translation>
    </message>
    <message>
        <source>Fight</source>
        <translation>Kämpfen</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Feuer</translation>
    </message>
    <message>
        <source>Firepower</source>
        <translation>Feuerkraft</translation>
    </message>
    <message>
        <source>Friends beside it</source>
        <translation>Freunde daneben</translation>
    </message>
    <message>
        <source>Galling fire</source>
        <translation>Störfeuer</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Feldherr</translation>
    </message>
    <message>
        <source>Goes to ground</source>
        <translation>Geht in Deckung</translation>
    </message>
    <message>
        <source>Guards</source>
        <translation>Garden</translation>
    </message>
    <message>
        <source>Handfuls of dice</source>
        <translation>Hände voller Würfel</translation>
    </message>
    <message>
        <source>Hits and saves</source>
        <translation>Treffer und Rettungswürfe</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Hält stand</translation>
    </message>
    <message>
        <source>Horse needs 6 to hurt it from the front, and it hits horse on 4 or more.</source>
        <translation>Reiter brauchen von vorn eine 6, um ihr zu schaden, und sie trifft Reiter auf 4 oder mehr.</translation>
    </message>
    <message>
        <source>In the flank</source>
        <translation>In der Flanke</translation>
    </message>
    <message>
        <source>Is cowed</source>
        <translation>Ist eingeschüchtert</translation>
    </message>
    <message>
        <source>Leadership</source>
        <translation>Führung</translation>
    </message>
    <message>
        <source>Melee</source>
        <translation>Nahkampf</translation>
    </message>
    <message>
        <source>Melee (house rule)</source>
        <translation>Nahkampf (Hausregel)</translation>
    </message>
    <message>
        <source>Mighty</source>
        <translation>Mächtig</translation>
    </message>
    <message>
        <source>Morale test</source>
        <translation>Moraltest</translation>
    </message>
    <message>
        <source>Needs 1 less to wound.</source>
        <translation>Braucht 1 weniger zum Verwunden.</translation>
    </message>
    <message>
        <source>Nerve</source>
        <translation>Nerven</translation>
    </message>
    <message>
        <source>No effect</source>
        <translation>Keine Wirkung</translation>
    </message>
    <message>
        <source>No order</source>
        <translation>Kein Befehl</translation>
    </message>
    <message>
        <source>No orders are left. The general throws for them.</source>
        <translation>Es sind keine Befehle übrig. Der Feldherr würfelt sie aus.</translation>
    </message>
    <message>
        <source>One order</source>
        <translation>Ein Befehl</translation>
    </message>
    <message>
        <source>Only a general throws for orders.</source>
        <translation>Nur ein Feldherr würfelt Befehle aus.</translation>
    </message>
    <message>
        <source>Opposed throws</source>
        <translation>Vergleichende Würfe</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Percentage losses on stand rosters, and a melee of this project’s own.</source>
        <translation>Prozentuale Verluste auf Basenlisten und ein eigener Nahkampf dieses Projekts.</translation>
    </message>
    <message>
        <source>Pikes</source>
        <translation>Piken</translation>
    </message>
    <message>
        <source>Retires one move</source>
        <translation>Weicht eine Bewegung zurück</translation>
    </message>
    <message>
        <source>Riders</source>
        <translation>Reiter</translation>
    </message>
    <message>
        <source>Rough ground</source>
        <translation>Unwegsam</translation>
    </message>
    <message>
        <source>Routs</source>
        <translation>Flieht</translation>
    </message>
    <message>
        <source>Saves</source>
        <translation>Rettungswürfe</translation>
    </message>
    <message>
        <source>Saves in return</source>
        <translation>Rettungswürfe dagegen</translation>
    </message>
    <message>
        <source>Shoot</source>
        <translation>Schießen</translation>
    </message>
    <message>
        <source>Shooting</source>
        <translation>Beschuss</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>Schüsse</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Können</translation>
    </message>
    <message>
        <source>Spears</source>
        <translation>Speerträger</translation>
    </message>
    <message>
        <source>Stone-thrower</source>
        <translation>Katapult</translation>
    </message>
    <message>
        <source>Swords</source>
        <translation>Schwertkämpfer</translation>
    </message>
    <message>
        <source>Takes 1 from its morale tests.</source>
        <translation>Zieht 1 von ihren Moraltests ab.</translation>
    </message>
    <message>
        <source>Telling fire</source>
        <translation>Wirksames Feuer</translation>
    </message>
    <message>
        <source>Test of nerve</source>
        <translation>Nerventest</translation>
    </message>
    <message>
        <source>The attacker is destroyed</source>
        <translation>Der Angreifer ist vernichtet</translation>
    </message>
    <message>
        <source>The attacker is thrown back</source>
        <translation>Der Angreifer wird zurückgeworfen</translation>
    </message>
    <message>
        <source>The attacker wins</source>
        <translation>Der Angreifer gewinnt</translation>
    </message>
    <message>
        <source>The defender gives ground</source>
        <translation>Der Verteidiger weicht</translation>
    </message>
    <message>
        <source>The defender is destroyed</source>
        <translation>Der Verteidiger ist vernichtet</translation>
    </message>
    <message>
        <source>The defender wins</source>
        <translation>Der Verteidiger gewinnt</translation>
    </message>
    <message>
        <source>The fight goes on</source>
        <translation>Der Kampf geht weiter</translation>
    </message>
    <message>
        <source>The flank</source>
        <translation>Von der Flanke</translation>
    </message>
    <message>
        <source>The front</source>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>The rear</source>
        <translation>Von hinten</translation>
    </message>
    <message>
        <source>This unit has nothing to shoot with.</source>
        <translation>Diese Einheit hat nichts zum Schießen.</translation>
    </message>
    <message>
        <source>Throw for orders, then two dice each to settle a fight.</source>
        <translation>Befehle auswürfeln, dann entscheiden je zwei Würfel einen Kampf.</translation>
    </message>
    <message>
        <source>Throw to hit and to wound, count the damage, and test nerve.</source>
        <translation>Treffen, verwunden, Schaden zählen, Nerven testen.</translation>
    </message>
    <message>
        <source>Throws each 1 to hit again.</source>
        <translation>Wiederholt beim Treffen jede 1.</translation>
    </message>
    <message>
        <source>To hit</source>
        <translation>Treffen</translation>
    </message>
    <message>
        <source>To hit back</source>
        <translation>Zurückschlagen</translation>
    </message>
    <message>
        <source>To wound</source>
        <translation>Verwunden</translation>
    </message>
    <message>
        <source>Two orders</source>
        <translation>Zwei Befehle</translation>
    </message>
    <message>
        <source>Warriors</source>
        <translation>Krieger</translation>
    </message>
    <message>
        <source>Withering fire</source>
        <translation>Vernichtendes Feuer</translation>
    </message>
    <message>
        <source>captured</source>
        <translation>gefangen</translation>
    </message>
    <message>
        <source>destroyed</source>
        <translation>vernichtet</translation>
    </message>
    <message>
        <source>routed</source>
        <translation>geflohen</translation>
    </message>
    <message>
        <source>withdrawn</source>
        <translation>abgezogen</translation>
    </message>
</context>
<context>
    <name>TableView</name>
    <message>
        <source>That action is no longer in the log.</source>
        <translation>Diese Aktion steht nicht mehr im Protokoll.</translation>
    </message>
    <message>
        <source>That fight is no longer open.</source>
        <translation>Dieser Kampf ist nicht mehr offen.</translation>
    </message>
    <message>
        <source>That is for the other side or the umpire to do.</source>
        <translation>Das ist Sache der anderen Seite oder des Spielleiters.</translation>
    </message>
</context>
<context>
    <name>Tr</name>
    <message>
        <source>A battle sheet for tabletop miniature wargames.</source>
        <translation>Ein Gefechtsbogen für Tabletop-Spiele mit Miniaturen.</translation>
    </message>
    <message>
        <source>The library to use, in place of the one in your data folder.</source>
        <translation>Die Bibliothek, statt der im Datenordner.</translation>
    </message>
    <message>
        <source>The session to use, in place of the newest.</source>
        <translation>Die Partie, statt der neuesten.</translation>
    </message>
    <message>
        <source>A scenario or a session file to open.</source>
        <translation>Ein Szenario oder eine Partiedatei zum Öffnen.</translation>
    </message>
    <message>
        <source>The line is over the limit of %1 KB.</source>
        <translation>Die Zeile überschreitet die Grenze von %1 KB.</translation>
    </message>
    <message>
        <source>The library has no session yet. Start one with “new”.</source>
        <translation>Die Bibliothek hat noch keine Partie. Beginnen Sie eine mit „new“.</translation>
    </message>
    <message>
        <source>The library has no session %1.</source>
        <translation>Die Bibliothek hat keine Partie %1.</translation>
    </message>
    <message>
        <source>Try “battlesheet-cli --help”.</source>
        <translation>Versuchen Sie „battlesheet-cli --help“.</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>Zeigt diese Hilfe.</translation>
    </message>
    <message>
        <source>Shows the version.</source>
        <translation>Zeigt die Version.</translation>
    </message>
    <message>
        <source>Usage: battlesheet-cli %1 [options]</source>
        <translation>Aufruf: battlesheet-cli %1 [Optionen]</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>Es gibt keinen Befehl „%1“.</translation>
    </message>
    <message>
        <source>Give a command.</source>
        <translation>Geben Sie einen Befehl an.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>It must not be blank.</source>
        <translation>Das darf nicht leer sein.</translation>
    </message>
    <message>
        <source>Standard output cannot be written.</source>
        <translation>Die Standardausgabe ist nicht beschreibbar.</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>Die zu schreibende Datei.</translation>
    </message>
    <message>
        <source>a4 or letter, in place of the usual paper where you are.</source>
        <translation>a4 oder letter, statt des ortsüblichen Papiers.</translation>
    </message>
    <message>
        <source>The margin in millimetres.</source>
        <translation>Der Rand in Millimetern.</translation>
    </message>
    <message>
        <source>It is missing.</source>
        <translation>Die Angabe fehlt.</translation>
    </message>
    <message>
        <source>“%1” is unknown. It must be one of: %2.</source>
        <translation>„%1“ ist unbekannt. Möglich sind: %2.</translation>
    </message>
    <message>
        <source>The file is missing or empty.</source>
        <translation>Die Datei fehlt oder ist leer.</translation>
    </message>
    <message>
        <source>There is no sound backup.</source>
        <translation>Es gibt keine intakte Sicherung.</translation>
    </message>
    <message>
        <source>The earlier library is kept as %1.</source>
        <translation>Die bisherige Bibliothek bleibt als %1 erhalten.</translation>
    </message>
    <message>
        <source>Makes a checked copy of the library.</source>
        <translation>Erstellt eine geprüfte Kopie der Bibliothek.</translation>
    </message>
    <message>
        <source>Puts a backup, or the newest sound one, in the library&apos;s place.</source>
        <translation>Ersetzt die Bibliothek durch eine Sicherung oder die neueste intakte.</translation>
    </message>
    <message>
        <source>Writes one session to a file of its own.</source>
        <translation>Schreibt eine Partie in eine eigene Datei.</translation>
    </message>
    <message>
        <source>Choose the sheet that holds the units: %1.</source>
        <translation>Wählen Sie das Blatt mit den Einheiten: %1.</translation>
    </message>
    <message>
        <source>There is no column “%1”.</source>
        <translation>Es gibt keine Spalte „%1“.</translation>
    </message>
    <message>
        <source>Nothing is imported. The options --rules, --default-type, --type, --column and --men-per-figure say what a list leaves open.</source>
        <translation>Nichts wurde importiert. Die Optionen --rules, --default-type, --type, --column und --men-per-figure klären, was eine Liste offenlässt.</translation>
    </message>
    <message>
        <source>A battle has two sides, and this list has more: %1.</source>
        <translation>Ein Gefecht hat zwei Seiten, diese Liste hat mehr: %1.</translation>
    </message>
    <message>
        <source>The rule set whose unit types to use, in place of the one that fits best.</source>
        <translation>Das Regelwerk für die Einheitentypen, statt des am besten passenden.</translation>
    </message>
    <message>
        <source>The type of units whose own is blank or unknown.</source>
        <translation>Der Typ für Einheiten ohne bekannten Typ.</translation>
    </message>
    <message>
        <source>How many men a figure stands for.</source>
        <translation>Für wie viele Mann eine Figur steht.</translation>
    </message>
    <message>
        <source>What an unknown type means, such as Hussars=light-cavalry.</source>
        <translation>Was ein unbekannter Typ bedeutet, etwa Husaren=light-cavalry.</translation>
    </message>
    <message>
        <source>What a column holds, such as Size=stands or C=unit.</source>
        <translation>Was eine Spalte enthält, etwa Größe=stands oder C=unit.</translation>
    </message>
    <message>
        <source>Adds an exported session to the library, and prints its id.</source>
        <translation>Nimmt eine exportierte Partie in die Bibliothek auf und gibt ihre Kennung aus.</translation>
    </message>
    <message>
        <source>Bound %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>Victory for %1</source>
        <translation>Sieg für %1</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>Lists the sessions in the library.</source>
        <translation>Listet die Partien der Bibliothek auf.</translation>
    </message>
    <message>
        <source>Prints JSON.</source>
        <translation>Gibt JSON aus.</translation>
    </message>
    <message>
        <source>Gives the exact odds of each action line, and changes nothing.</source>
        <translation>Gibt die genauen Chancen jeder Aktionszeile an und ändert nichts.</translation>
    </message>
    <message>
        <source>No backup could be made. %1</source>
        <translation>Es konnte keine Sicherung erstellt werden. %1</translation>
    </message>
    <message>
        <source>Plays actions, one JSON object a line.</source>
        <translation>Spielt Aktionen, ein JSON-Objekt je Zeile.</translation>
    </message>
    <message>
        <source>No unit has the player “%1”.</source>
        <translation>Keine Einheit hat den Spieler „%1“.</translation>
    </message>
    <message>
        <source>These choices leave nothing to print.</source>
        <translation>Mit dieser Auswahl gibt es nichts zu drucken.</translation>
    </message>
    <message>
        <source>Any of %1, with commas, or all.</source>
        <translation>Beliebige aus %1, mit Kommas, oder all.</translation>
    </message>
    <message>
        <source>Leaves out the damage so far.</source>
        <translation>Lässt die bisherigen Schäden weg.</translation>
    </message>
    <message>
        <source>Only this side.</source>
        <translation>Nur diese Seite.</translation>
    </message>
    <message>
        <source>Only this player’s units.</source>
        <translation>Nur die Einheiten dieses Spielers.</translation>
    </message>
    <message>
        <source>Only these units, with commas.</source>
        <translation>Nur diese Einheiten, mit Kommas.</translation>
    </message>
    <message>
        <source>A label for every stand</source>
        <translation>Ein Etikett für jede Base</translation>
    </message>
    <message>
        <source>Prints unit data sheets, or other pages, to a PDF.</source>
        <translation>Druckt Einheitenbögen oder andere Seiten in ein PDF.</translation>
    </message>
    <message>
        <source>The name must end in .html, .pdf, .md or .csv.</source>
        <translation>Der Name muss auf .html, .pdf, .md oder .csv enden.</translation>
    </message>
    <message>
        <source>Writes the after-action report as HTML, PDF, Markdown or CSV.</source>
        <translation>Schreibt den Gefechtsbericht als HTML, PDF, Markdown oder CSV.</translation>
    </message>
    <message>
        <source>Lists the rule sets, or prints one as a file to edit.</source>
        <translation>Listet die Regelwerke auf oder gibt eines als Datei zum Bearbeiten aus.</translation>
    </message>
    <message>
        <source>morale %1</source>
        <translation>Moral %1</translation>
    </message>
    <message numerus="yes">
        <source>%n Officer(s) in reserve</source>
        <translation>
            <numerusform>%n Offizier in Reserve</numerusform>
            <numerusform>%n Offiziere in Reserve</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n Officer(s)</source>
        <translation>
            <numerusform>%n Offizier</numerusform>
            <numerusform>%n Offiziere</numerusform>
        </translation>
    </message>
    <message>
        <source>control %1</source>
        <translation>Führung %1</translation>
    </message>
    <message>
        <source>It must be a whole number.</source>
        <translation>Es muss eine ganze Zahl sein.</translation>
    </message>
    <message>
        <source>Shows the sheets as text, or the state as JSON.</source>
        <translation>Zeigt die Bögen als Text oder den Stand als JSON.</translation>
    </message>
    <message>
        <source>After the first N actions.</source>
        <translation>Nach den ersten N Aktionen.</translation>
    </message>
    <message>
        <source>Armies</source>
        <translation>Armeen</translation>
    </message>
    <message>
        <source>New army</source>
        <translation>Neue Armee</translation>
    </message>
    <message>
        <source>Import a file…</source>
        <translation>Datei importieren…</translation>
    </message>
    <message>
        <source>Paste a list…</source>
        <translation>Liste einfügen…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken…</translation>
    </message>
    <message>
        <source>New battle…</source>
        <translation>Neues Gefecht…</translation>
    </message>
    <message>
        <source>This change is not saved. %1</source>
        <translation>Diese Änderung ist nicht gespeichert. %1</translation>
    </message>
    <message>
        <source>This is deleted. Restore it to use it.</source>
        <translation>Dieser Eintrag ist gelöscht. Holen Sie ihn zurück, um ihn zu verwenden.</translation>
    </message>
    <message>
        <source>Army lists</source>
        <translation>Armeelisten</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Gespeichert als %1.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Officers in reserve</source>
        <translation>Offiziere in Reserve</translation>
    </message>
    <message>
        <source>Add troop</source>
        <translation>Neuer Verband</translation>
    </message>
    <message>
        <source>Add unit</source>
        <translation>Neue Einheit</translation>
    </message>
    <message>
        <source>Add several…</source>
        <translation>Mehrere…</translation>
    </message>
    <message>
        <source>Edit selected…</source>
        <translation>Auswahl ändern…</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Troop %1</source>
        <translation>Verband %1</translation>
    </message>
    <message>
        <source>&amp;Open a scenario…</source>
        <translation>Szenario ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Szenario</translation>
    </message>
    <message>
        <source>Save as a scenario…</source>
        <translation>Als Szenario speichern…</translation>
    </message>
    <message>
        <source>Re&amp;match…</source>
        <translation>Re&amp;vanche…</translation>
    </message>
    <message>
        <source>Import an army</source>
        <translation>Armee importieren</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Not given</source>
        <translation>Nicht angegeben</translation>
    </message>
    <message>
        <source>Unknown types</source>
        <translation>Unbekannte Typen</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Tabellenblatt</translation>
    </message>
    <message>
        <source>Header row</source>
        <translation>Kopfzeile</translation>
    </message>
    <message>
        <source>Men a figure</source>
        <translation>Mann je Figur</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>(and %1 more)</source>
        <translation>(und %1 weitere)</translation>
    </message>
    <message>
        <source>Nothing is imported until the marked remarks are put right.</source>
        <translation>Importiert wird erst, wenn die markierten Hinweise behoben sind.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>No type</source>
        <translation>Kein Typ</translation>
    </message>
    <message>
        <source>Every row is read.</source>
        <translation>Alle Zeilen wurden gelesen.</translation>
    </message>
    <message>
        <source>New battle</source>
        <translation>Neues Gefecht</translation>
    </message>
    <message>
        <source>%1 (as in the scenario)</source>
        <translation>%1 (wie im Szenario)</translation>
    </message>
    <message>
        <source>Sample: %1</source>
        <translation>Beispiel: %1</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>First side to act</source>
        <translation>Erste Seite (beginnt)</translation>
    </message>
    <message>
        <source>Second side</source>
        <translation>Zweite Seite</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>Seiten tauschen</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Beginnen</translation>
    </message>
    <message>
        <source>Bring your own army…</source>
        <translation>Eigene Armee mitbringen…</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegen %2</translation>
    </message>
    <message>
        <source>Colour…</source>
        <translation>Farbe…</translation>
    </message>
    <message>
        <source>Army</source>
        <translation>Armee</translation>
    </message>
    <message>
        <source>Officers</source>
        <translation>Offiziere</translation>
    </message>
    <message>
        <source>Troop</source>
        <translation>Verband</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <translation>
            <numerusform>%n Einheit</numerusform>
            <numerusform>%n Einheiten</numerusform>
        </translation>
    </message>
    <message>
        <source>Reserve</source>
        <translation>Reserve</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>Unverändert</translation>
    </message>
    <message>
        <source>Add several units</source>
        <translation>Mehrere Einheiten hinzufügen</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Each gets a number after it</source>
        <translation>Jede bekommt eine Nummer dahinter</translation>
    </message>
    <message numerus="yes">
        <source>Edit %n unit(s)</source>
        <translation>
            <numerusform>%n Einheit ändern</numerusform>
            <numerusform>%n Einheiten ändern</numerusform>
        </translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Stands</source>
        <translation>Basen</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Figuren</translation>
    </message>
    <message>
        <source>Ranks</source>
        <translation>Glieder</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Modifiers</source>
        <translation>Modifikatoren</translation>
    </message>
    <message>
        <source>Which unit is the target?</source>
        <translation>Welche Einheit ist das Ziel?</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Marsch</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Feuer</translation>
    </message>
    <message>
        <source>Bombard</source>
        <translation>Beschuss</translation>
    </message>
    <message>
        <source>Volley</source>
        <translation>Salve</translation>
    </message>
    <message>
        <source>Charge</source>
        <translation>Angriff</translation>
    </message>
    <message>
        <source>Melee</source>
        <translation>Nahkampf</translation>
    </message>
    <message>
        <source>Morale</source>
        <translation>Moral</translation>
    </message>
    <message>
        <source>Rally</source>
        <translation>Sammeln</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Find a unit, or type a command</source>
        <translation>Einheit &amp;suchen oder Befehl eingeben</translation>
    </message>
    <message>
        <source>Add a &amp;note</source>
        <translation>&amp;Notiz hinzufügen</translation>
    </message>
    <message>
        <source>Go to the &amp;armies</source>
        <translation>Zu den &amp;Armeen</translation>
    </message>
    <message>
        <source>Go to the large &amp;sheet</source>
        <translation>Zum großen &amp;Bogen</translation>
    </message>
    <message>
        <source>&amp;Battle</source>
        <translation>&amp;Gefecht</translation>
    </message>
    <message>
        <source>Try every &amp;rally</source>
        <translation>Alle &amp;sammeln</translation>
    </message>
    <message>
        <source>Test every troop to &amp;move</source>
        <translation>Alle Verbände auf &amp;Marsch testen</translation>
    </message>
    <message>
        <source>End half-bound</source>
        <translation>Halbrunde beenden</translation>
    </message>
    <message>
        <source>Bring on a &amp;late unit…</source>
        <translation>Neue Einheit als &amp;Verstärkung…</translation>
    </message>
    <message>
        <source>Scoreboard</source>
        <translation>Anzeigetafel</translation>
    </message>
    <message>
        <source>Throws its own &amp;dice</source>
        <translation>&amp;Würfelt selbst</translation>
    </message>
    <message>
        <source>&amp;Chooses its own boxes and lost Officers</source>
        <translation>Wählt &amp;Kästchen und verlorene Offiziere selbst</translation>
    </message>
    <message>
        <source>&amp;Unit</source>
        <translation>&amp;Einheit</translation>
    </message>
    <message>
        <source>Take off a figure</source>
        <translation>Eine Figur entfernen</translation>
    </message>
    <message>
        <source>Put back a figure</source>
        <translation>Eine Figur zurückstellen</translation>
    </message>
    <message>
        <source>Take off a stand</source>
        <translation>Eine Base entfernen</translation>
    </message>
    <message>
        <source>Put back a stand</source>
        <translation>Eine Base zurückstellen</translation>
    </message>
    <message>
        <source>Mark as falling back</source>
        <translation>Als zurückweichend markieren</translation>
    </message>
    <message>
        <source>Mark as steady</source>
        <translation>Als standfest markieren</translation>
    </message>
    <message>
        <source>&amp;Officers</source>
        <translation>&amp;Offiziere</translation>
    </message>
    <message>
        <source>From the reserve to this troop</source>
        <translation>Aus der Reserve zu diesem Verband</translation>
    </message>
    <message>
        <source>From this troop to the reserve</source>
        <translation>Von diesem Verband in die Reserve</translation>
    </message>
    <message>
        <source>Umpire: add one to this troop</source>
        <translation>Spielleiter: diesem Verband einen geben</translation>
    </message>
    <message>
        <source>Umpire: remove one from this troop</source>
        <translation>Spielleiter: diesem Verband einen nehmen</translation>
    </message>
    <message>
        <source>Umpire: remove one from the reserve</source>
        <translation>Spielleiter: der Reserve einen nehmen</translation>
    </message>
    <message>
        <source>Abandon this action</source>
        <translation>Aktion abbrechen</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>Zurück: %1</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>Wiederholen: %1</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Distanz</translation>
    </message>
    <message>
        <source>Shot</source>
        <translation>Munition</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>What is the range?</source>
        <translation>Wie groß ist die Entfernung?</translation>
    </message>
    <message numerus="yes">
        <source>%n average (die|dice)</source>
        <translation>
            <numerusform>%n Average-Würfel</numerusform>
            <numerusform>%n Average-Würfel</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 yards</source>
        <translation>%1 Yards</translation>
    </message>
    <message numerus="yes">
        <source>At most %n figure(s)</source>
        <translation>
            <numerusform>Höchstens %n Figur</numerusform>
            <numerusform>Höchstens %n Figuren</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n (man|men)</source>
        <translation>
            <numerusform>%n Mann</numerusform>
            <numerusform>%n Mann</numerusform>
        </translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Type a command or a name</source>
        <translation>Befehl oder Namen eingeben</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>This action is not saved, and does not count yet.</source>
        <translation>Diese Aktion ist nicht gespeichert und zählt noch nicht.</translation>
    </message>
    <message>
        <source>Click the target. Escape abandons.</source>
        <translation>Klicken Sie das Ziel an. Esc bricht ab.</translation>
    </message>
    <message>
        <source>The result stands, and play may go on.</source>
        <translation>Das Ergebnis gilt, es darf weitergespielt werden.</translation>
    </message>
    <message>
        <source>%1 as the firer sees it, counted from the front right</source>
        <translation>%1 aus Sicht der Schützen, gezählt von vorn rechts</translation>
    </message>
    <message>
        <source>%1 with its ranks closed</source>
        <translation>%1 mit geschlossenen Gliedern</translation>
    </message>
    <message>
        <source>own dice</source>
        <translation>eigene Würfel</translation>
    </message>
    <message>
        <source>app&apos;s dice</source>
        <translation>App würfelt</translation>
    </message>
    <message>
        <source>owner picks</source>
        <translation>Spieler wählt</translation>
    </message>
    <message>
        <source>app picks</source>
        <translation>App wählt</translation>
    </message>
    <message>
        <source>Support for %1, within %2</source>
        <translation>Hilfe für %1, bis %2</translation>
    </message>
    <message>
        <source>No support</source>
        <translation>Keine Unterstützung</translation>
    </message>
    <message>
        <source>End the half-bound to see whether a side is beaten.</source>
        <translation>Beenden Sie die Halbrunde, um zu sehen, ob eine Seite geschlagen ist.</translation>
    </message>
    <message>
        <source>Muskets</source>
        <translation>Musketen</translation>
    </message>
    <message>
        <source>All the living</source>
        <translation>Alle Lebenden</translation>
    </message>
    <message>
        <source>A late unit</source>
        <translation>Eine Verstärkung</translation>
    </message>
    <message>
        <source>As the type has</source>
        <translation>Wie beim Typ</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Figur</translation>
    </message>
    <message>
        <source>Stand</source>
        <translation>Base</translation>
    </message>
    <message>
        <source>Firers</source>
        <translation>Schützen</translation>
    </message>
    <message>
        <source>Percentage</source>
        <translation>Prozentsatz</translation>
    </message>
    <message>
        <source>%1 fires back at once</source>
        <translation>%1 feuert gleichzeitig zurück</translation>
    </message>
    <message>
        <source>A name for this percentage, then Enter</source>
        <translation>Name für diesen Prozentsatz, dann Eingabe</translation>
    </message>
    <message>
        <source>What is the percentage?</source>
        <translation>Wie hoch ist der Prozentsatz?</translation>
    </message>
    <message>
        <source>Named</source>
        <translation>Vorlagen</translation>
    </message>
    <message>
        <source>Name this percentage…</source>
        <translation>Diesen Prozentsatz benennen…</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Vergleichen mit</translation>
    </message>
    <message>
        <source>Match-ups</source>
        <translation>Paarungen</translation>
    </message>
    <message>
        <source>Artillery</source>
        <translation>Artillerie</translation>
    </message>
    <message>
        <source>Fire depends on the firer&apos;s stands and Officers, whatever its type.</source>
        <translation>Feuer hängt von Basen und Offizieren des Schützen ab, nicht vom Typ.</translation>
    </message>
    <message>
        <source>Attacker</source>
        <translation>Angreifer</translation>
    </message>
    <message>
        <source>Defender</source>
        <translation>Verteidiger</translation>
    </message>
    <message>
        <source>With support</source>
        <translation>Mit Unterstützung</translation>
    </message>
    <message>
        <source>Battery</source>
        <translation>Batterie</translation>
    </message>
    <message>
        <source>Target class</source>
        <translation>Zielklasse</translation>
    </message>
    <message>
        <source>Choose a rule set that plays this.</source>
        <translation>Wählen Sie ein Regelwerk, in dem das vorkommt.</translation>
    </message>
    <message>
        <source>Catch-up from paper</source>
        <translation>Nachtrag vom Papier</translation>
    </message>
    <message>
        <source>Troops</source>
        <translation>Verbände</translation>
    </message>
    <message>
        <source>Enter as one step</source>
        <translation>Als einen Schritt eintragen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Half-bounds ended on paper</source>
        <translation>Auf Papier beendete Halbrunden</translation>
    </message>
    <message>
        <source>In reserve</source>
        <translation>In Reserve</translation>
    </message>
    <message>
        <source>Figures lost</source>
        <translation>Verlorene Figuren</translation>
    </message>
    <message>
        <source>What you have copied is not entered yet. Cancel again to throw it away.</source>
        <translation>Das Übertragene ist noch nicht eingetragen. Brechen Sie erneut ab, um es zu verwerfen.</translation>
    </message>
    <message>
        <source>What to print</source>
        <translation>Was gedruckt wird</translation>
    </message>
    <message>
        <source>Unit data sheets</source>
        <translation>Einheitenbögen</translation>
    </message>
    <message>
        <source>Unit cards</source>
        <translation>Einheitenkarten</translation>
    </message>
    <message>
        <source>Base labels</source>
        <translation>Basenetiketten</translation>
    </message>
    <message>
        <source>Umpire’s summary</source>
        <translation>Übersicht des Spielleiters</translation>
    </message>
    <message>
        <source>Quick reference</source>
        <translation>Kurzregeln</translation>
    </message>
    <message>
        <source>Blank, without today’s damage</source>
        <translation>Leer, ohne bisherige Schäden</translation>
    </message>
    <message>
        <source>For whom</source>
        <translation>Für wen</translation>
    </message>
    <message>
        <source>The whole battle</source>
        <translation>Das ganze Gefecht</translation>
    </message>
    <message>
        <source>The whole army</source>
        <translation>Die ganze Armee</translation>
    </message>
    <message>
        <source>Side: %1</source>
        <translation>Seite: %1</translation>
    </message>
    <message>
        <source>Player: %1</source>
        <translation>Spieler: %1</translation>
    </message>
    <message>
        <source>Selected units</source>
        <translation>Ausgewählte Einheiten</translation>
    </message>
    <message>
        <source>Making the pages…</source>
        <translation>Seiten werden erstellt…</translation>
    </message>
    <message>
        <source>Print preview</source>
        <translation>Druckvorschau</translation>
    </message>
    <message>
        <source>Letter</source>
        <comment>the paper size</comment>
        <translation>Letter</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>mm</translation>
    </message>
    <message>
        <source>Zoom to the page’s width</source>
        <translation>Auf Seitenbreite zoomen</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Margins</source>
        <translation>Ränder</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Als PDF speichern…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message numerus="yes">
        <source>%n page(s)</source>
        <translation>
            <numerusform>%n Seite</numerusform>
            <numerusform>%n Seiten</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>An den Drucker gesendet.</translation>
    </message>
    <message>
        <source>Put this action right…</source>
        <translation>Diese Aktion berichtigen…</translation>
    </message>
    <message>
        <source>Add a note at this moment</source>
        <translation>Notiz an dieser Stelle hinzufügen</translation>
    </message>
    <message>
        <source>Unit or troop</source>
        <translation>Einheit oder Verband</translation>
    </message>
    <message>
        <source>Kind of action</source>
        <translation>Art der Aktion</translation>
    </message>
    <message>
        <source>All kinds</source>
        <translation>Alle Arten</translation>
    </message>
    <message>
        <source>By hand</source>
        <translation>Von Hand</translation>
    </message>
    <message>
        <source>Half-bounds</source>
        <translation>Halbrunden</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>All units</source>
        <translation>Alle Einheiten</translation>
    </message>
    <message>
        <source>Before the first action</source>
        <translation>Vor der ersten Aktion</translation>
    </message>
    <message>
        <source>Drag the timeline, or pick an action in the log.</source>
        <translation>Ziehen Sie die Zeitleiste, oder wählen Sie eine Aktion im Protokoll.</translation>
    </message>
    <message>
        <source>lost: %1, %2</source>
        <translation>verloren: %1, %2</translation>
    </message>
    <message numerus="yes">
        <source>%n Set(s)</source>
        <translation>
            <numerusform>%n Pyramide</numerusform>
            <numerusform>%n Pyramiden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n box(es)</source>
        <translation>
            <numerusform>%n Kästchen</numerusform>
            <numerusform>%n Kästchen</numerusform>
        </translation>
    </message>
    <message>
        <source>No result yet</source>
        <translation>Noch kein Ergebnis</translation>
    </message>
    <message>
        <source>Put action %1 right</source>
        <translation>Aktion %1 berichtigen</translation>
    </message>
    <message>
        <source>What changes</source>
        <translation>Was sich ändert</translation>
    </message>
    <message>
        <source>Was</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>Bestätigen</translation>
    </message>
    <message>
        <source>Strike it out</source>
        <translation>Streichen</translation>
    </message>
    <message>
        <source>Amend it</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>That action is no longer in the log.</source>
        <translation>Diese Aktion steht nicht mehr im Protokoll.</translation>
    </message>
    <message>
        <source>Change what was wrong, and see here what comes of it.</source>
        <translation>Ändern Sie, was falsch war, und sehen Sie hier die Folgen.</translation>
    </message>
    <message>
        <source>Action %1</source>
        <translation>Aktion %1</translation>
    </message>
    <message>
        <source>No longer holds. %1</source>
        <translation>Gilt nicht mehr. %1</translation>
    </message>
    <message>
        <source>Struck out</source>
        <translation>Gestrichen</translation>
    </message>
    <message>
        <source>The app made a throw that was not needed before.</source>
        <translation>Die App hat einen Wurf gemacht, der vorher nicht nötig war.</translation>
    </message>
    <message>
        <source>What the owner chose can no longer be chosen, so the app chose.</source>
        <translation>Die Wahl des Spielers ist nicht mehr möglich, daher hat die App gewählt.</translation>
    </message>
    <message>
        <source>Not in the battle</source>
        <translation>Nicht im Gefecht</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Turning points</source>
        <translation>Wendepunkte</translation>
    </message>
    <message>
        <source>Action %1 was put right. It had been: %2</source>
        <translation>Aktion %1 wurde berichtigt. Sie lautete: %2</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Bilanzen</translation>
    </message>
    <message>
        <source>Battles</source>
        <translation>Gefechte</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Niederlagen</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>Sets
dealt</source>
        <translation>Pyramiden
zerstört</translation>
    </message>
    <message>
        <source>Sets
lost</source>
        <translation>Pyramiden
verloren</translation>
    </message>
    <message>
        <source>Figures
dealt</source>
        <translation>Figuren
ausgeschaltet</translation>
    </message>
    <message>
        <source>Figures
lost</source>
        <translation>Figuren
verloren</translation>
    </message>
    <message>
        <source>Melees
won</source>
        <translation>Nahkämpfe
gewonnen</translation>
    </message>
    <message>
        <source>Units
lost</source>
        <translation>Einheiten
verloren</translation>
    </message>
    <message>
        <source>Reading session %1 of %2…</source>
        <translation>Partie %1 von %2 wird gelesen…</translation>
    </message>
    <message>
        <source>Give units a player on the Armies page, and each player’s record appears here.</source>
        <translation>Geben Sie Einheiten unter Armeen einen Spieler, dann erscheint hier die Bilanz jedes Spielers.</translation>
    </message>
    <message>
        <source>Records appear here once a battle has been played.</source>
        <translation>Bilanzen erscheinen hier, sobald ein Gefecht gespielt wurde.</translation>
    </message>
    <message numerus="yes">
        <source>%n session(s) could not be read.</source>
        <translation>
            <numerusform>%n Partie konnte nicht gelesen werden.</numerusform>
            <numerusform>%n Partien konnten nicht gelesen werden.</numerusform>
        </translation>
    </message>
    <message>
        <source>against %1</source>
        <translation>gegen %1</translation>
    </message>
    <message>
        <source>Sessions</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Aufstellung</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>Bericht…</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>Ab hier weiterspielen</translation>
    </message>
    <message>
        <source>Replay, read-only</source>
        <translation>Nur Rückblick</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Webseite</translation>
    </message>
    <message>
        <source>Markdown for a blog</source>
        <translation>Markdown für einen Blog</translation>
    </message>
    <message>
        <source>CSV, a row an action</source>
        <translation>CSV, eine Zeile je Aktion</translation>
    </message>
    <message>
        <source>Print the sheets at this moment…</source>
        <translation>Bögen an dieser Stelle drucken…</translation>
    </message>
    <message>
        <source>Undone.</source>
        <translation>Rückgängig gemacht.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>The note has been added.</source>
        <translation>Die Notiz wurde hinzugefügt.</translation>
    </message>
    <message>
        <source>Action %1 has been put right.</source>
        <translation>Aktion %1 wurde berichtigt.</translation>
    </message>
    <message>
        <source>Battlesheet sessions</source>
        <translation>Battlesheet-Partien</translation>
    </message>
    <message>
        <source>Show deleted sessions</source>
        <translation>Gelöschte Partien zeigen</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Zurückholen</translation>
    </message>
    <message>
        <source>Review a finished sample</source>
        <translation>Beendetes Beispiel ansehen</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>No deleted session was found.</source>
        <translation>Keine gelöschte Partie gefunden.</translation>
    </message>
    <message>
        <source>No session was found. Every battle that you start appears here; or review the finished sample.</source>
        <translation>Keine Partie gefunden. Jedes begonnene Gefecht erscheint hier; oder sehen Sie sich das beendete Beispiel an.</translation>
    </message>
    <message>
        <source>“%1” has been deleted.</source>
        <translation>„%1“ wurde gelöscht.</translation>
    </message>
    <message>
        <source>“%1” is back.</source>
        <translation>„%1“ ist wieder da.</translation>
    </message>
    <message>
        <source>Armies’ records</source>
        <translation>Bilanz der Armeen</translation>
    </message>
    <message>
        <source>Players’ records</source>
        <translation>Bilanz der Spieler</translation>
    </message>
    <message>
        <source>Units’ service</source>
        <translation>Einsätze der Einheiten</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Arm</source>
        <translation>Gattung</translation>
    </message>
    <message>
        <source>Infantry</source>
        <translation>Infanterie</translation>
    </message>
    <message>
        <source>Cavalry</source>
        <translation>Kavallerie</translation>
    </message>
    <message>
        <source>Rule set</source>
        <translation>Regelwerk</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Bogen</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>Pyramiden</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Reihen</translation>
    </message>
    <message>
        <source>Rows start at</source>
        <translation>Reihen beginnen bei</translation>
    </message>
    <message>
        <source>Systems played</source>
        <translation>Gespielte Systeme</translation>
    </message>
    <message>
        <source>Pyramid sheets</source>
        <translation>Pyramidenbögen</translation>
    </message>
    <message>
        <source>Officers and control</source>
        <translation>Offiziere und Führung</translation>
    </message>
    <message>
        <source>Loss Number</source>
        <translation>Verlustgrenze</translation>
    </message>
    <message>
        <source>Winner of a melee</source>
        <translation>Sieger im Nahkampf</translation>
    </message>
    <message>
        <source>Volleys</source>
        <translation>Salven</translation>
    </message>
    <message>
        <source>Combat Value</source>
        <translation>Kampfwert</translation>
    </message>
    <message>
        <source>Heavy</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Evades</source>
        <translation>Weicht aus</translation>
    </message>
    <message>
        <source>Figures a stand</source>
        <translation>Figuren je Base</translation>
    </message>
    <message>
        <source>Dice, %1</source>
        <translation>Würfel, %1</translation>
    </message>
    <message>
        <source>Unit types</source>
        <translation>Einheitentypen</translation>
    </message>
    <message>
        <source>Name of a new type, which starts as the selected one</source>
        <translation>Name eines neuen Typs, der wie der ausgewählte beginnt</translation>
    </message>
    <message>
        <source>Officers for each troop</source>
        <translation>Offiziere je Verband</translation>
    </message>
    <message>
        <source>Base level</source>
        <translation>Grundwert</translation>
    </message>
    <message>
        <source>For each Officer</source>
        <translation>Je Offizier</translation>
    </message>
    <message>
        <source>Move after a failed test</source>
        <translation>Marsch nach Fehlschlag</translation>
    </message>
    <message>
        <source>For each standing Set</source>
        <translation>Je stehender Pyramide</translation>
    </message>
    <message>
        <source>For each stand</source>
        <translation>Je Base</translation>
    </message>
    <message>
        <source>For support</source>
        <translation>Für Unterstützung</translation>
    </message>
    <message>
        <source>Range of support</source>
        <translation>Reichweite der Unterstützung</translation>
    </message>
    <message>
        <source>Second bite above</source>
        <translation>Zweiter Schlag über</translation>
    </message>
    <message>
        <source>Evading: one hit up to</source>
        <translation>Ausweichen: ein Treffer bis</translation>
    </message>
    <message>
        <source>For each enemy Set lost</source>
        <translation>Je verlorener Feindpyramide</translation>
    </message>
    <message>
        <source>Fire, for each stand</source>
        <translation>Feuer, je Base</translation>
    </message>
    <message>
        <source>Control passed</source>
        <translation>Führung bestanden</translation>
    </message>
    <message>
        <source>Control failed</source>
        <translation>Führung misslungen</translation>
    </message>
    <message>
        <source>Extra for a heavy stand</source>
        <translation>Zuschlag je schwerer Base</translation>
    </message>
    <message>
        <source>Per cent of T</source>
        <translation>Prozent von T</translation>
    </message>
    <message>
        <source>Ranks counted</source>
        <translation>Gezählte Glieder</translation>
    </message>
    <message>
        <source>Faces of the die</source>
        <translation>Seiten des Würfels</translation>
    </message>
    <message>
        <source>Maximum for A, B, C</source>
        <translation>Maximum für A, B, C</translation>
    </message>
    <message>
        <source>Canister: dice fewer</source>
        <translation>Kartätsche: Würfel weniger</translation>
    </message>
    <message>
        <source>Canister: maximum times</source>
        <translation>Kartätsche: Maximum ×</translation>
    </message>
    <message>
        <source>Divide the range by</source>
        <translation>Entfernung teilen durch</translation>
    </message>
    <message>
        <source>Divide the casualties by</source>
        <translation>Verluste teilen durch</translation>
    </message>
    <message>
        <source>Yards to a table unit</source>
        <translation>Yards je Tischeinheit</translation>
    </message>
    <message>
        <source>Each battery&apos;s dice for ball are with the unit types.</source>
        <translation>Die Kugelwürfel jeder Batterie stehen bei den Einheitentypen.</translation>
    </message>
    <message>
        <source>Postures</source>
        <translation>Formationen</translation>
    </message>
    <message>
        <source>Canister only</source>
        <translation>Nur Kartätsche</translation>
    </message>
    <message>
        <source>Named modifiers</source>
        <translation>Benannte Modifikatoren</translation>
    </message>
    <message>
        <source>Modifier</source>
        <translation>Modifikator</translation>
    </message>
    <message>
        <source>Named percentages</source>
        <translation>Benannte Prozentsätze</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Allgemein</translation>
    </message>
    <message>
        <source>Factors</source>
        <translation>Faktoren</translation>
    </message>
    <message>
        <source>Rule sets</source>
        <translation>Regelwerke</translation>
    </message>
    <message>
        <source>See the odds</source>
        <translation>Chancen ansehen</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Hausregeln</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Mitgeliefert</translation>
    </message>
    <message>
        <source>%1 (house rules)</source>
        <translation>%1 (Hausregeln)</translation>
    </message>
    <message>
        <source>This rule set is built in. Duplicate it to make house rules of your own.</source>
        <translation>Dieses Regelwerk ist mitgeliefert. Duplizieren Sie es für eigene Hausregeln.</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Gefecht</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Chancen</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;New battle…</source>
        <translation>&amp;Neues Gefecht…</translation>
    </message>
    <message>
        <source>&amp;Welcome page and samples</source>
        <translation>&amp;Startseite und Beispiele</translation>
    </message>
    <message>
        <source>&amp;Back up the library…</source>
        <translation>Bibliothek s&amp;ichern…</translation>
    </message>
    <message>
        <source>&amp;Restore a backup…</source>
        <translation>Sicherung &amp;wiederherstellen…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>B&amp;eenden</translation>
    </message>
    <message>
        <source>It plays the pyramid data sheets of Wally Simon (PW Review, July 1996), the artillery rules in Donald Featherstone&apos;s Wargamer&apos;s Newsletter 141 (1973), and the 1:1 losses of paperbattles.it.</source>
        <translation>Gespielt werden die Pyramidenbögen von Wally Simon (PW Review, Juli 1996), die Artillerieregeln aus Donald Featherstones Wargamer&apos;s Newsletter 141 (1973) und die 1:1-Verluste von paperbattles.it.</translation>
    </message>
    <message>
        <source>German, French and Italian are machine-translated. The manual is in English.</source>
        <translation>Deutsch, Französisch und Italienisch sind maschinell übersetzt. Das Handbuch ist auf Englisch.</translation>
    </message>
    <message>
        <source>About Battlesheet</source>
        <translation>Über Battlesheet</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Printing</source>
        <translation>Drucken</translation>
    </message>
    <message>
        <source>Backups and limits</source>
        <translation>Sicherung und Grenzen</translation>
    </message>
    <message>
        <source>Command line</source>
        <translation>Befehlszeile</translation>
    </message>
    <message>
        <source>A battle&apos;s own keys are listed while it is in view.</source>
        <translation>Die Tastenkürzel für das Gefecht stehen hier nur, solange eines angezeigt wird.</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>About Qt</source>
        <translation>Über Qt</translation>
    </message>
    <message>
        <source>Carry on in a copy…</source>
        <translation>In einer Kopie weiterspielen…</translation>
    </message>
    <message>
        <source>Keep it aside and start a new library</source>
        <translation>Beiseitelegen und neue Bibliothek beginnen</translation>
    </message>
    <message>
        <source>Restore the backup of %1</source>
        <translation>Sicherung vom %1 wiederherstellen</translation>
    </message>
    <message>
        <source>Nothing more can be saved for now.</source>
        <translation>Zurzeit kann nichts mehr gespeichert werden.</translation>
    </message>
    <message>
        <source>The library cannot be opened.</source>
        <translation>Die Bibliothek lässt sich nicht öffnen.</translation>
    </message>
    <message>
        <source>Battlesheet libraries</source>
        <translation>Battlesheet-Bibliotheken</translation>
    </message>
    <message>
        <source>Back up the library</source>
        <translation>Bibliothek sichern</translation>
    </message>
    <message>
        <source>A checked copy of the library is in %1.</source>
        <translation>Eine geprüfte Kopie der Bibliothek liegt in %1.</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Sicherung wiederherstellen</translation>
    </message>
    <message>
        <source>Carry on in a copy</source>
        <translation>In einer Kopie weiterspielen</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Drucken…</translation>
    </message>
    <message>
        <source>Catch &amp;up from paper…</source>
        <translation>Vom &amp;Papier nachtragen…</translation>
    </message>
    <message>
        <source>Re&amp;view or put right…</source>
        <translation>&amp;Ansehen oder berichtigen…</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>Not saving</source>
        <translation>Speichert nicht</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Translations are machine-translated</source>
        <translation>Übersetzungen sind maschinell erstellt</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;Usual size</source>
        <translation>&amp;Normale Größe</translation>
    </message>
    <message>
        <source>Show the o&amp;dds</source>
        <translation>&amp;Chancen zeigen</translation>
    </message>
    <message>
        <source>Show inches as &amp;centimetres</source>
        <translation>Zoll als &amp;Zentimeter zeigen</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>&amp;Erscheinungsbild</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>Track damage during a game, print unit data sheets and review past sessions. There is no Save: every action is stored as you play.</source>
        <translation>Schäden im Spiel festhalten, Einheitenbögen drucken und frühere Partien ansehen. Es gibt kein Speichern: Jede Aktion wird sofort gesichert.</translation>
    </message>
    <message>
        <source>Your battles</source>
        <translation>Ihre Gefechte</translation>
    </message>
    <message>
        <source>Continue: %1</source>
        <translation>Fortsetzen: %1</translation>
    </message>
    <message>
        <source>Choose the rules and two armies of your own.</source>
        <translation>Wählen Sie die Regeln und zwei eigene Armeen.</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Replay a whole battle, and see its charts and its report.</source>
        <translation>Ein ganzes Gefecht im Rückblick, mit Diagrammen und Bericht.</translation>
    </message>
    <message numerus="yes">
        <source>%n Set(s) standing</source>
        <translation>
            <numerusform>%n Pyramide steht</numerusform>
            <numerusform>%n Pyramiden stehen</numerusform>
        </translation>
    </message>
    <message>
        <source>fired</source>
        <translation>geschossen</translation>
    </message>
    <message>
        <source>fought</source>
        <translation>gekämpft</translation>
    </message>
    <message>
        <source>moves in full</source>
        <translation>zieht voll</translation>
    </message>
    <message>
        <source>moves only %1</source>
        <translation>zieht nur %1</translation>
    </message>
    <message>
        <source>no harm</source>
        <translation>kein Schaden</translation>
    </message>
    <message>
        <source>A Set is lost: %1</source>
        <translation>Pyramide verloren: %1</translation>
    </message>
    <message>
        <source>Falls back: %1</source>
        <translation>Weicht zurück: %1</translation>
    </message>
    <message>
        <source>%1 evades</source>
        <translation>%1 weicht aus</translation>
    </message>
    <message>
        <source>Sets likely to be lost: %1, %2</source>
        <translation>Erwartete Pyramidenverluste: %1, %2</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 siegt</translation>
    </message>
    <message>
        <source>no winner</source>
        <translation>kein Sieger</translation>
    </message>
    <message>
        <source>%1 wins %2 alone, %3 with %4 in support</source>
        <translation>%1 siegt zu %2 allein, zu %3 mit Hilfe von %4</translation>
    </message>
    <message>
        <source>The charge goes in: %1</source>
        <translation>Der Angriff kommt durch: %1</translation>
    </message>
    <message>
        <source>lowest morale %1</source>
        <translation>niedrigste Moral %1</translation>
    </message>
    <message>
        <source>Another window has just changed this battle. Look at it, then try again.</source>
        <translation>Ein anderes Fenster hat dieses Gefecht eben geändert. Sehen Sie nach und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The library has been moved or removed.</source>
        <translation>Die Bibliothek wurde verschoben oder entfernt.</translation>
    </message>
    <message>
        <source>The library or its folder is read-only, or it has been replaced.</source>
        <translation>Die Bibliothek oder ihr Ordner ist schreibgeschützt, oder sie wurde ersetzt.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>Der Datenträger ist voll.</translation>
    </message>
    <message numerus="yes">
        <source>%n stand(s)</source>
        <translation>
            <numerusform>%n Base</numerusform>
            <numerusform>%n Basen</numerusform>
        </translation>
    </message>
    <message>
        <source>with support</source>
        <translation>mit Unterstützung</translation>
    </message>
    <message>
        <source>evades</source>
        <translation>weicht aus</translation>
    </message>
    <message>
        <source>Casualties</source>
        <translation>Verluste</translation>
    </message>
    <message>
        <source>Attacker: %1. Defender: %2.</source>
        <translation>Angreifer: %1. Verteidiger: %2.</translation>
    </message>
    <message>
        <source>Each row attacks each column. The percentage is the attacker&apos;s chance to win.</source>
        <translation>Jede Zeile greift jede Spalte an. Der Prozentwert ist die Siegchance des Angreifers.</translation>
    </message>
    <message>
        <source>The pair of numbers is the Sets that attacker and defender can expect to lose. A dash: it will not attack.</source>
        <translation>Das Zahlenpaar nennt die erwarteten Pyramidenverluste von Angreifer und Verteidiger. Ein Strich: greift nicht an.</translation>
    </message>
    <message>
        <source>Attacker wins</source>
        <translation>Angreifer siegt</translation>
    </message>
    <message>
        <source>Defender wins</source>
        <translation>Verteidiger siegt</translation>
    </message>
    <message>
        <source>Attacker&apos;s Sets lost</source>
        <translation>Pyramidenverluste des Angreifers</translation>
    </message>
    <message>
        <source>Defender&apos;s Sets lost</source>
        <translation>Pyramidenverluste des Verteidigers</translation>
    </message>
    <message>
        <source>%1 on a target of class %2.</source>
        <translation>%1 gegen ein Ziel der Klasse %2.</translation>
    </message>
    <message>
        <source>Ball takes over at %1.</source>
        <translation>Ab %1 ist die Kugel besser.</translation>
    </message>
    <message>
        <source>Ball never takes over.</source>
        <translation>Die Kugel ist nie besser.</translation>
    </message>
    <message>
        <source>The figures that the target can expect to lose. At least four throws in five fall within the spread.</source>
        <translation>Die erwarteten Figurenverluste des Ziels. Mindestens vier von fünf Würfen liegen in der Streuung.</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Streuung</translation>
    </message>
    <message>
        <source>One shot at a fresh unit whose troop has the usual Officers.</source>
        <translation>Ein Schuss auf eine frische Einheit, deren Verband die üblichen Offiziere hat.</translation>
    </message>
    <message>
        <source>The boxes that the target can expect to lose. Beneath: the chance that it loses a Set, and that it falls back.</source>
        <translation>Die erwarteten Kästchenverluste des Ziels. Darunter: die Chance, dass es eine Pyramide verliert und dass es zurückweicht.</translation>
    </message>
    <message>
        <source>Boxes lost</source>
        <translation>Verlorene Kästchen</translation>
    </message>
    <message>
        <source>Loses a Set</source>
        <translation>Verliert eine Pyramide</translation>
    </message>
    <message>
        <source>Falls back</source>
        <translation>Weicht zurück</translation>
    </message>
    <message>
        <source>Against the first rule set: ▲ higher, ▼ lower, • otherwise different.</source>
        <translation>Gegenüber dem ersten Regelwerk: ▲ höher, ▼ niedriger, • sonst anders.</translation>
    </message>
    <message>
        <source>The second rule set gives the same as the first.</source>
        <translation>Das zweite Regelwerk ergibt dasselbe wie das erste.</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Sides</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Bounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>%1 st</source>
        <extracomment>Short for &quot;3 stands&quot;, on a small card</extracomment>
        <translation>%1 B.</translation>
    </message>
    <message>
        <source>malus %1</source>
        <translation>Malus %1</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>Pyr. %1</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1 für %2</translation>
    </message>
    <message>
        <source>Move %1, or %2 if the control test fails.</source>
        <translation>Marsch %1, oder %2 bei misslungenem Führungstest.</translation>
    </message>
    <message>
        <source>Morale with %1 Sets standing: %2.</source>
        <translation>Moral bei %1 stehenden Pyramiden: %2.</translation>
    </message>
    <message>
        <source>Each Officer adds %1 to morale.</source>
        <translation>Jeder Offizier erhöht die Moral um %1.</translation>
    </message>
    <message>
        <source>Each Officer adds %1 to melee.</source>
        <translation>Jeder Offizier erhöht den Nahkampf um %1.</translation>
    </message>
    <message>
        <source>Each stand lost takes %1 off fire (%2 if the control test fails).</source>
        <translation>Jede verlorene Base senkt das Feuer um %1 (%2 bei misslungenem Führungstest).</translation>
    </message>
    <message>
        <source>Each stand lost takes %1 off melee and %2 off the score.</source>
        <translation>Jede verlorene Base senkt den Nahkampf um %1 und die Wertung um %2.</translation>
    </message>
    <message>
        <source>%1 (continued)</source>
        <translation>%1 (Fortsetzung)</translation>
    </message>
    <message>
        <source>at full strength</source>
        <translation>in voller Stärke</translation>
    </message>
    <message>
        <source>blank sheets</source>
        <translation>leere Bögen</translation>
    </message>
    <message>
        <source>before the first action</source>
        <translation>vor der ersten Aktion</translation>
    </message>
    <message>
        <source>as of bound %1 (%2 to act), action %3</source>
        <translation>Stand: Runde %1 (%2 am Zug), Aktion %3</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Seite %1 von %2</translation>
    </message>
    <message>
        <source>The printer did not take the pages.</source>
        <translation>Der Drucker hat die Seiten nicht angenommen.</translation>
    </message>
    <message>
        <source>A half-bound</source>
        <translation>Eine Halbrunde</translation>
    </message>
    <message>
        <source>A side is beaten when a half-bound ends with its Loss Number of Sets lost: %1 of T, rounded up. T = its stands + %2 × its heavy stands.</source>
        <translation>Eine Seite ist geschlagen, wenn am Ende einer Halbrunde ihre Verlustgrenze an Pyramiden erreicht ist: %1 von T, aufgerundet. T = ihre Basen + %2 × ihre schweren Basen.</translation>
    </message>
    <message>
        <source>A side is beaten when a half-bound ends with all its units destroyed.</source>
        <translation>Eine Seite ist geschlagen, wenn am Ende einer Halbrunde alle ihre Einheiten vernichtet sind.</translation>
    </message>
    <message>
        <source>A test is passed on percentage dice equal to or under its level.</source>
        <translation>Ein Test gelingt, wenn der Prozentwurf höchstens seinen Wert zeigt.</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Reihe</translation>
    </message>
    <message>
        <source>Most boxes</source>
        <translation>Max. Kästchen</translation>
    </message>
    <message>
        <source>The owner crosses an open box on that row, in any Set, and the triangle beneath it.</source>
        <translation>Der Spieler streicht ein offenes Kästchen dieser Reihe in beliebiger Pyramide, samt dem Dreieck darunter.</translation>
    </message>
    <message>
        <source>The owner crosses an open box on that row, in the first Set standing, and the triangle beneath it.</source>
        <translation>Der Spieler streicht ein offenes Kästchen dieser Reihe in der ersten stehenden Pyramide, samt dem Dreieck darunter.</translation>
    </message>
    <message>
        <source>With no such box, the hit climbs a row. A Set is lost with its top box, and a unit with its last Set or figure.</source>
        <translation>Gibt es keines, steigt der Treffer eine Reihe. Eine Pyramide fällt mit ihrer Spitze, eine Einheit mit ihrer letzten Pyramide oder Figur.</translation>
    </message>
    <message>
        <source>Control = %1 + %2 × the troop’s Officers. A troop tests to move, and a unit to fire or to close.</source>
        <translation>Führung = %1 + %2 × Offiziere des Verbands. Ein Verband testet zum Marsch, eine Einheit zum Feuern oder Angreifen.</translation>
    </message>
    <message>
        <source>If it fails, a troop moves only %1, and a unit that would close halts.</source>
        <translation>Bei Fehlschlag zieht ein Verband nur %1, und eine angreifende Einheit hält.</translation>
    </message>
    <message>
        <source>Hit = stands × %1 (× %2 if the control test fails) + modifiers + percentage dice.</source>
        <translation>Treffer = Basen × %1 (× %2 bei misslungener Führung) + Modifikatoren + Prozentwurf.</translation>
    </message>
    <message>
        <source>Hit = stands × %1 + modifiers + percentage dice.</source>
        <translation>Treffer = Basen × %1 + Modifikatoren + Prozentwurf.</translation>
    </message>
    <message>
        <source>Hit = modifiers + percentage dice.</source>
        <translation>Treffer = Modifikatoren + Prozentwurf.</translation>
    </message>
    <message>
        <source>Second bite: while the factor is over %1, deal a top-row hit and take %1 off it. Throw for the rest.</source>
        <translation>Zweiter Schlag: Solange der Faktor über %1 liegt, gibt es einen Treffer der obersten Reihe, und er sinkt um %1. Für den Rest wird gewürfelt.</translation>
    </message>
    <message>
        <source>Morale = %1 + %2 × Sets standing + %3 × the troop’s Officers.</source>
        <translation>Moral = %1 + %2 × stehende Pyramiden + %3 × Offiziere des Verbands.</translation>
    </message>
    <message>
        <source>Test when fire crosses any box.</source>
        <translation>Test, wenn Feuer ein Kästchen streicht.</translation>
    </message>
    <message>
        <source>Test when fire takes a whole Set.</source>
        <translation>Test, wenn Feuer eine ganze Pyramide kostet.</translation>
    </message>
    <message>
        <source>A unit that fails falls back, and cannot fire, close, attack or support until it passes a test to rally.</source>
        <translation>Bei Fehlschlag weicht die Einheit zurück und kann weder feuern noch angreifen oder unterstützen, bis sie sich sammelt.</translation>
    </message>
    <message>
        <source>A failed morale test costs the side an Officer. A failed rally does not.</source>
        <translation>Ein misslungener Moraltest kostet die Seite einen Offizier, misslungenes Sammeln nicht.</translation>
    </message>
    <message>
        <source>One friend within %1 may support, for %2, if it passes a morale test.</source>
        <translation>Eine eigene Einheit innerhalb von %1 kann mit %2 unterstützen, wenn sie einen Moraltest besteht.</translation>
    </message>
    <message>
        <source>If it fails, its side loses an Officer.</source>
        <translation>Bei Fehlschlag verliert ihre Seite einen Offizier.</translation>
    </message>
    <message>
        <source>Both strike at once. Hit = CV + %1 × stands + %2 × Officers + modifiers + percentage dice.</source>
        <translation>Beide schlagen zugleich. Treffer = KW + %1 × Basen + %2 × Offiziere + Modifikatoren + Prozentwurf.</translation>
    </message>
    <message>
        <source>Both strike at once. Hit = CV + %1 × stands + modifiers + percentage dice.</source>
        <translation>Beide schlagen zugleich. Treffer = KW + %1 × Basen + Modifikatoren + Prozentwurf.</translation>
    </message>
    <message>
        <source>Both strike at once. Hit = modifiers + percentage dice.</source>
        <translation>Beide schlagen zugleich. Treffer = Modifikatoren + Prozentwurf.</translation>
    </message>
    <message>
        <source>Score = CV + %1 × stands + %2 × the enemy’s Sets lost + percentage dice. The higher wins; throw a tie again.</source>
        <translation>Wertung = KW + %1 × Basen + %2 × verlorene Feindpyramiden + Prozentwurf. Die höhere siegt; bei Gleichstand neu würfeln.</translation>
    </message>
    <message>
        <source>The loser falls back.</source>
        <translation>Der Verlierer weicht zurück.</translation>
    </message>
    <message>
        <source>One of the loser’s Officers deserts to the winner’s reserve.</source>
        <translation>Ein Offizier des Verlierers läuft zur Reserve des Siegers über.</translation>
    </message>
    <message>
        <source>%1 cannot attack a higher CV, and evades it: one row-1 hit on a throw up to %2, and else two.</source>
        <translation>%1 greift keinen höheren KW an und weicht ihm aus: ein Treffer der Reihe 1 bei einem Wurf bis %2, sonst zwei.</translation>
    </message>
    <message>
        <source>CV</source>
        <translation>KW</translation>
    </message>
    <message>
        <source>throw − range</source>
        <translation>Wurf − Entfernung</translation>
    </message>
    <message>
        <source>throw − range ÷ %1</source>
        <translation>Wurf − Entfernung ÷ %1</translation>
    </message>
    <message>
        <source>Casualties = %1, rounded down, up to the maximum. The dice show %2.</source>
        <translation>Verluste = %1, abgerundet, bis zum Maximum. Die Würfel zeigen %2.</translation>
    </message>
    <message>
        <source>Ball / canister</source>
        <translation>Kugel / Kartätsche</translation>
    </message>
    <message>
        <source>%1, dice</source>
        <translation>%1, Würfel</translation>
    </message>
    <message>
        <source>Maximum, figures</source>
        <translation>Maximum, Figuren</translation>
    </message>
    <message>
        <source>%1 (canister only)</source>
        <translation>%1 (nur Kartätsche)</translation>
    </message>
    <message>
        <source>Losses = firers × percentage, rounded to one decimal. The whole part is the figures that fall.</source>
        <translation>Verluste = Schützen × Prozentsatz, auf eine Stelle gerundet. Der ganze Teil sind die fallenden Figuren.</translation>
    </message>
    <message>
        <source>The target keeps the tenths, and adds them to the next volley on it.</source>
        <translation>Das Ziel behält die Zehntel und addiert sie zur nächsten Salve.</translation>
    </message>
    <message>
        <source>The tenths are dropped.</source>
        <translation>Die Zehntel verfallen.</translation>
    </message>
    <message>
        <source>Five tenths or more fell one more figure.</source>
        <translation>Ab fünf Zehnteln fällt eine Figur mehr.</translation>
    </message>
    <message>
        <source>The tenths digit is the stride, with 0 as 10. Count living figures from file 1 along the first %1 ranks, round and round, and fell one at each stride. Then close ranks.</source>
        <translation>Die Zehntelziffer ist die Schrittweite, 0 gilt als 10. Zählen Sie die Lebenden ab Rotte 1 reihum durch die ersten %1 Glieder; bei jedem Schritt fällt einer. Dann Glieder schließen.</translation>
    </message>
    <message>
        <source>A stand comes off for each stand’s worth of figures lost. The rest is the malus, carried to the next loss.</source>
        <translation>Für jede volle Base an Verlusten geht eine Base vom Tisch. Der Rest ist der Malus und zählt beim nächsten Verlust mit.</translation>
    </message>
    <message>
        <source>T %1</source>
        <translation>T %1</translation>
    </message>
    <message>
        <source>Loss Number %1</source>
        <translation>Verlustgrenze %1</translation>
    </message>
    <message>
        <source>%1 of %2 units lost</source>
        <translation>%1 von %2 Einheiten verloren</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Bounds played</source>
        <translation>Gespielte Runden</translation>
    </message>
    <message>
        <source>CV %1</source>
        <translation>KW %1</translation>
    </message>
    <message>
        <source>ball %1/%2/%3 dice</source>
        <translation>Kugel %1/%2/%3 Würfel</translation>
    </message>
    <message>
        <source>fire %1 (%2)</source>
        <translation>Feuer %1 (%2)</translation>
    </message>
    <message>
        <source>fire %1</source>
        <translation>Feuer %1</translation>
    </message>
    <message>
        <source>melee %1</source>
        <translation>Nahkampf %1</translation>
    </message>
    <message>
        <source>score %1</source>
        <translation>Wertung %1</translation>
    </message>
    <message numerus="yes">
        <source>%n firer(s)</source>
        <translation>
            <numerusform>%n Schütze</numerusform>
            <numerusform>%n Schützen</numerusform>
        </translation>
    </message>
    <message>
        <source>Malus</source>
        <translation>Malus</translation>
    </message>
    <message>
        <source>Tenths</source>
        <translation>Zehntel</translation>
    </message>
    <message numerus="yes">
        <source>%n figure(s) a stand</source>
        <translation>
            <numerusform>%n Figur je Base</numerusform>
            <numerusform>%n Figuren je Base</numerusform>
        </translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Verluste</translation>
    </message>
    <message>
        <source>Sets lost</source>
        <translation>Verlorene Pyramiden</translation>
    </message>
    <message>
        <source>Loss Number %1: %2</source>
        <translation>Verlustgrenze %1: %2</translation>
    </message>
    <message>
        <source>Full strength %1: %2</source>
        <translation>Volle Stärke %1: %2</translation>
    </message>
    <message>
        <source>Harm by unit: %1</source>
        <translation>Schaden je Einheit: %1</translation>
    </message>
    <message>
        <source>Dealt</source>
        <translation>Zugefügt</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>Erlitten</translation>
    </message>
    <message>
        <source>Dice against expectation</source>
        <translation>Würfe und Erwartungswert</translation>
    </message>
    <message>
        <source>Points better than average</source>
        <translation>Punkte über dem Mittel</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>Kästchen</translation>
    </message>
    <message numerus="yes">
        <source>%n figure(s)</source>
        <translation>
            <numerusform>%n Figur</numerusform>
            <numerusform>%n Figuren</numerusform>
        </translation>
    </message>
    <message>
        <source>The most one-sided half-bound goes against %1, by %2.</source>
        <translation>In der einseitigsten Halbrunde verliert %1 %2 mehr als der Gegner.</translation>
    </message>
    <message>
        <source>The tide turns against %1.</source>
        <translation>Das Blatt wendet sich gegen %1.</translation>
    </message>
    <message>
        <source>Half-way to defeat for %1, with %2 lost.</source>
        <translation>%1 ist auf halbem Weg zur Niederlage: %2 verloren.</translation>
    </message>
    <message numerus="yes">
        <source>%1 did the most harm: %n box(es).</source>
        <translation>
            <numerusform>%1 richtete den meisten Schaden an: %n Kästchen.</numerusform>
            <numerusform>%1 richtete den meisten Schaden an: %n Kästchen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 felled the most: %n figure(s).</source>
        <translation>
            <numerusform>%1 streckte die meisten nieder: %n Figur.</numerusform>
            <numerusform>%1 streckte die meisten nieder: %n Figuren.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 won %n melee(s).</source>
        <translation>
            <numerusform>%1 gewann %n Nahkampf.</numerusform>
            <numerusform>%1 gewann %n Nahkämpfe.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 destroyed %n unit(s).</source>
        <translation>
            <numerusform>%1 vernichtete %n Einheit.</numerusform>
            <numerusform>%1 vernichtete %n Einheiten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 passed %n morale test(s) and failed none.</source>
        <translation>
            <numerusform>%1 bestand %n Moraltest ohne Fehlschlag.</numerusform>
            <numerusform>%1 bestand %n Moraltests ohne Fehlschlag.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 lost %n box(es) and stayed on the table.</source>
        <translation>
            <numerusform>%1 verlor %n Kästchen und blieb auf dem Tisch.</numerusform>
            <numerusform>%1 verlor %n Kästchen und blieb auf dem Tisch.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 lost %n figure(s) and stayed on the table.</source>
        <translation>
            <numerusform>%1 verlor %n Figur und blieb auf dem Tisch.</numerusform>
            <numerusform>%1 verlor %n Figuren und blieb auf dem Tisch.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lucky dice for %1: %2 points a throw over %n throw(s).</source>
        <translation>
            <numerusform>Würfelglück für %1: %2 Punkte je Wurf bei %n Wurf.</numerusform>
            <numerusform>Würfelglück für %1: %2 Punkte je Wurf bei %n Würfen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Unlucky dice for %1: %2 points a throw over %n throw(s).</source>
        <translation>
            <numerusform>Würfelpech für %1: %2 Punkte je Wurf bei %n Wurf.</numerusform>
            <numerusform>Würfelpech für %1: %2 Punkte je Wurf bei %n Würfen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ordinary dice for %1: %2 points a throw over %n throw(s).</source>
        <translation>
            <numerusform>Gewöhnliche Würfel für %1: %2 Punkte je Wurf bei %n Wurf.</numerusform>
            <numerusform>Gewöhnliche Würfel für %1: %2 Punkte je Wurf bei %n Würfen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tests passed: %1 of %2, where %3 were expected.</source>
        <translation>Bestandene Tests: %1 von %2, erwartet waren %3.</translation>
    </message>
    <message numerus="yes">
        <source>%n half-bound(s)</source>
        <translation>
            <numerusform>%n Halbrunde</numerusform>
            <numerusform>%n Halbrunden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n action(s)</source>
        <translation>
            <numerusform>%n Aktion</numerusform>
            <numerusform>%n Aktionen</numerusform>
        </translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Einheiten</translation>
    </message>
    <message>
        <source>Units destroyed</source>
        <translation>Vernichtete Einheiten</translation>
    </message>
    <message>
        <source>Officers left</source>
        <translation>Verbliebene Offiziere</translation>
    </message>
    <message>
        <source>Mentioned in dispatches</source>
        <translation>Im Tagesbefehl erwähnt</translation>
    </message>
    <message>
        <source>Who had the luck</source>
        <translation>Das Würfelglück</translation>
    </message>
    <message>
        <source>Orders of battle</source>
        <translation>Schlachtordnungen</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Final sheet</source>
        <translation>Bogen am Ende</translation>
    </message>
    <message>
        <source>After-action report</source>
        <translation>Gefechtsbericht</translation>
    </message>
    <message>
        <source>Every action appears here, with its sum.</source>
        <translation>Hier erscheint jede Aktion mit ihrer Rechnung.</translation>
    </message>
    <message>
        <source>Before the throws</source>
        <translation>Vor den Würfen</translation>
    </message>
    <message>
        <source>crossed</source>
        <translation>gestrichen</translation>
    </message>
    <message>
        <source>open</source>
        <comment>a box</comment>
        <translation>offen</translation>
    </message>
    <message>
        <source>may be chosen</source>
        <translation>wählbar</translation>
    </message>
    <message>
        <source>Show deleted (%1)</source>
        <translation>Gelöschte zeigen (%1)</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Gelöscht</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Zurückholen</translation>
    </message>
    <message>
        <source>%1 in reserve</source>
        <translation>%1 in Reserve</translation>
    </message>
    <message numerus="yes">
        <source>%n musket(s)</source>
        <translation>
            <numerusform>%n Muskete</numerusform>
            <numerusform>%n Musketen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 carried</source>
        <translation>Übertrag %1</translation>
    </message>
    <message>
        <source>Troops and units</source>
        <translation>Verbände und Einheiten</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>Posture</source>
        <translation>Formation</translation>
    </message>
    <message>
        <source>Firers in reply</source>
        <translation>Schützen der Erwiderung</translation>
    </message>
    <message>
        <source>Percentage in reply</source>
        <translation>Prozentsatz der Erwiderung</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Its modifiers</source>
        <translation>Dessen Modifikatoren</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Pyramide</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Kästchen</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Back a half-bound (Page Up)</source>
        <translation>Eine Halbrunde zurück (Bild auf)</translation>
    </message>
    <message>
        <source>Back an action (Left)</source>
        <translation>Eine Aktion zurück (Links)</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a replay</comment>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Play or pause (Space)</source>
        <translation>Abspielen oder anhalten (Leertaste)</translation>
    </message>
    <message>
        <source>On an action (Right)</source>
        <translation>Eine Aktion vor (Rechts)</translation>
    </message>
    <message>
        <source>On a half-bound (Page Down)</source>
        <translation>Eine Halbrunde vor (Bild ab)</translation>
    </message>
    <message>
        <source>Hits go</source>
        <translation>Treffer gehen</translation>
    </message>
    <message>
        <source>in any Set</source>
        <translation>in beliebige Pyramiden</translation>
    </message>
    <message>
        <source>in the first standing Set</source>
        <translation>in die erste stehende</translation>
    </message>
    <message>
        <source>Failed support</source>
        <translation>Misslungene Unterstützung</translation>
    </message>
    <message>
        <source>costs nothing</source>
        <translation>kostet nichts</translation>
    </message>
    <message>
        <source>costs an Officer</source>
        <translation>kostet einen Offizier</translation>
    </message>
    <message>
        <source>Second bite</source>
        <translation>Zweiter Schlag</translation>
    </message>
    <message>
        <source>in melee</source>
        <translation>im Nahkampf</translation>
    </message>
    <message>
        <source>in melee and fire</source>
        <translation>in Nahkampf und Feuer</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nie</translation>
    </message>
    <message>
        <source>Tenths of a volley</source>
        <translation>Zehntel einer Salve</translation>
    </message>
    <message>
        <source>are carried over</source>
        <translation>werden übertragen</translation>
    </message>
    <message>
        <source>are dropped</source>
        <translation>verfallen</translation>
    </message>
    <message>
        <source>are rounded</source>
        <translation>werden gerundet</translation>
    </message>
    <message>
        <source>Distances</source>
        <translation>Entfernungen</translation>
    </message>
    <message>
        <source>in inches</source>
        <translation>in Zoll</translation>
    </message>
    <message>
        <source>in centimetres</source>
        <translation>in Zentimetern</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation>
            <numerusform>%n Reihe</numerusform>
            <numerusform>%n Reihen</numerusform>
        </translation>
    </message>
    <message>
        <source>It must be an object in braces.</source>
        <translation>Es muss ein Objekt in geschweiften Klammern sein.</translation>
    </message>
    <message numerus="yes">
        <source>“%1” has %n unit(s). A troop usually has %2 to %3.</source>
        <translation>
            <numerusform>„%1“ hat %n Einheit. Ein Verband hat meist %2 bis %3.</numerusform>
            <numerusform>„%1“ hat %n Einheiten. Ein Verband hat meist %2 bis %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The Loss Number of %1 cannot be reached with %n Set(s): this army is beaten only when no unit is left.</source>
        <translation>
            <numerusform>Die Verlustgrenze von %1 ist mit %n Pyramide nicht erreichbar: Diese Armee ist erst geschlagen, wenn keine Einheit mehr steht.</numerusform>
            <numerusform>Die Verlustgrenze von %1 ist mit %n Pyramiden nicht erreichbar: Diese Armee ist erst geschlagen, wenn keine Einheit mehr steht.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This army has %n Officer(s). The rules give it %1.</source>
        <translation>
            <numerusform>Diese Armee hat %n Offizier. Die Regeln geben ihr %1.</numerusform>
            <numerusform>Diese Armee hat %n Offiziere. Die Regeln geben ihr %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no unit “%1”.</source>
        <translation>Es gibt keine Einheit „%1“.</translation>
    </message>
    <message>
        <source>There is no troop “%1”.</source>
        <translation>Es gibt keinen Verband „%1“.</translation>
    </message>
    <message>
        <source>There is no side “%1”.</source>
        <translation>Es gibt keine Seite „%1“.</translation>
    </message>
    <message>
        <source>These rules have no unit type “%1”.</source>
        <translation>Diese Regeln haben keinen Einheitentyp „%1“.</translation>
    </message>
    <message>
        <source>These rules have no modifier “%1”.</source>
        <translation>Diese Regeln haben keinen Modifikator „%1“.</translation>
    </message>
    <message>
        <source>These rules have no posture “%1”.</source>
        <translation>Diese Regeln haben keine Formation „%1“.</translation>
    </message>
    <message>
        <source>These rules have no pyramid sheets.</source>
        <translation>Diese Regeln haben keine Pyramidenbögen.</translation>
    </message>
    <message>
        <source>These rules have no Officers or control tests.</source>
        <translation>Diese Regeln haben weder Offiziere noch Führungstests.</translation>
    </message>
    <message>
        <source>These rules have no morale.</source>
        <translation>Diese Regeln haben keine Moral.</translation>
    </message>
    <message>
        <source>These rules have no pyramid fire.</source>
        <translation>Diese Regeln haben kein Feuer auf Pyramiden.</translation>
    </message>
    <message>
        <source>These rules have no melee.</source>
        <translation>Diese Regeln haben keinen Nahkampf.</translation>
    </message>
    <message>
        <source>These rules have no support in melee.</source>
        <translation>Diese Regeln haben keine Unterstützung im Nahkampf.</translation>
    </message>
    <message>
        <source>These rules have no artillery.</source>
        <translation>Diese Regeln haben keine Artillerie.</translation>
    </message>
    <message>
        <source>These rules have no volleys.</source>
        <translation>Diese Regeln haben keine Salven.</translation>
    </message>
    <message>
        <source>The sheet of %1 has no such box.</source>
        <translation>Der Bogen von %1 hat kein solches Kästchen.</translation>
    </message>
    <message>
        <source>That box cannot take this hit on %1. Choose an open one on row %2, in a Set that the placement allows.</source>
        <translation>Dieses Kästchen kann den Treffer auf %1 nicht nehmen. Wählen Sie ein offenes in Reihe %2, in einer erlaubten Pyramide.</translation>
    </message>
    <message>
        <source>%1 is destroyed.</source>
        <translation>%1 ist vernichtet.</translation>
    </message>
    <message>
        <source>%1 is falling back, and must rally first.</source>
        <translation>%1 weicht zurück und muss sich erst sammeln.</translation>
    </message>
    <message>
        <source>%1 is steady, and has no need to rally.</source>
        <translation>%1 ist standfest und muss sich nicht sammeln.</translation>
    </message>
    <message>
        <source>%1 is on the same side.</source>
        <translation>%1 gehört zur selben Seite.</translation>
    </message>
    <message>
        <source>%1 is on the other side, and cannot support.</source>
        <translation>%1 gehört zur anderen Seite und kann nicht unterstützen.</translation>
    </message>
    <message>
        <source>%1 cannot support itself.</source>
        <translation>%1 kann sich nicht selbst unterstützen.</translation>
    </message>
    <message>
        <source>%1 is too light to attack a unit of higher Combat Value.</source>
        <translation>%1 ist zu leicht, um eine Einheit mit höherem Kampfwert anzugreifen.</translation>
    </message>
    <message>
        <source>%1 is a battery: it bombards, and has no pyramid fire.</source>
        <translation>%1 ist eine Batterie: Sie beschießt und hat kein Feuer auf Pyramiden.</translation>
    </message>
    <message>
        <source>%1 is not a battery.</source>
        <translation>%1 ist keine Batterie.</translation>
    </message>
    <message>
        <source>Troop %1 belongs to the other side.</source>
        <translation>Verband %1 gehört zur anderen Seite.</translation>
    </message>
    <message>
        <source>The reserve</source>
        <translation>Die Reserve</translation>
    </message>
    <message>
        <source>%1 has no Officer.</source>
        <translation>%1 hat keinen Offizier.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has only %n Officer(s).</source>
        <translation>
            <numerusform>%1 hat nur %n Offizier.</numerusform>
            <numerusform>%1 hat nur %n Offiziere.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has only %n figure(s) left.</source>
        <translation>
            <numerusform>%1 hat nur noch %n Figur.</numerusform>
            <numerusform>%1 hat nur noch %n Figuren.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every troop of this side has tested to move in this half-bound.</source>
        <translation>Jeder Verband dieser Seite hat in dieser Halbrunde schon auf Marsch getestet.</translation>
    </message>
    <message>
        <source>The Officer is there already.</source>
        <translation>Der Offizier ist schon dort.</translation>
    </message>
    <message>
        <source>Ball has no effect on this target (%1). Use canister.</source>
        <translation>Kugeln wirken nicht gegen dieses Ziel (%1). Nehmen Sie Kartätschen.</translation>
    </message>
    <message>
        <source>These dice cannot make %1: they show %2 to %3.</source>
        <translation>Diese Würfel können nicht %1 ergeben: Sie zeigen %2 bis %3.</translation>
    </message>
    <message numerus="yes">
        <source>This throw takes %n (die|dice). Give one face that it can show for each, or the total.</source>
        <translation>
            <numerusform>Dieser Wurf braucht %n Würfel. Geben Sie für jeden eine mögliche Augenzahl an, oder die Summe.</numerusform>
            <numerusform>Dieser Wurf braucht %n Würfel. Geben Sie für jeden eine mögliche Augenzahl an, oder die Summe.</numerusform>
        </translation>
    </message>
    <message>
        <source>It must be from %1 to %2.</source>
        <translation>Der Wert muss zwischen %1 und %2 liegen.</translation>
    </message>
    <message>
        <source>That does not answer what was asked.</source>
        <translation>Das beantwortet nicht, was gefragt war.</translation>
    </message>
    <message>
        <source>That cannot be entered by hand.</source>
        <translation>Das lässt sich nicht von Hand eintragen.</translation>
    </message>
    <message>
        <source>The id “%1” is used twice.</source>
        <translation>Die Kennung „%1“ kommt zweimal vor.</translation>
    </message>
    <message>
        <source>“%1” has a meaning of its own, and cannot be an id.</source>
        <translation>„%1“ hat eine eigene Bedeutung und kann keine Kennung sein.</translation>
    </message>
    <message>
        <source>“%1” needs a number of stands or figures.</source>
        <translation>„%1“ braucht eine Zahl von Basen oder Figuren.</translation>
    </message>
    <message>
        <source>The stands and figures of “%1” do not fit together (stands: %2, figures: %3).</source>
        <translation>Basen und Figuren von „%1“ passen nicht zusammen (Basen: %2, Figuren: %3).</translation>
    </message>
    <message>
        <source>“%1” is over the limit of %2 figures a unit.</source>
        <translation>„%1“ überschreitet die Grenze von %2 Figuren je Einheit.</translation>
    </message>
    <message>
        <source>This is over the limit of %1 units a battle.</source>
        <translation>Das überschreitet die Grenze von %1 Einheiten je Gefecht.</translation>
    </message>
    <message>
        <source>This is over the limit of %1 troops a battle.</source>
        <translation>Das überschreitet die Grenze von %1 Verbänden je Gefecht.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>Die Datei lässt sich nicht lesen: %1.</translation>
    </message>
    <message>
        <source>The file is over the limit of %1 MB.</source>
        <translation>Die Datei überschreitet die Grenze von %1 MB.</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>Die Datei lässt sich nicht schreiben: %1.</translation>
    </message>
    <message>
        <source>The text is damaged or cut short.</source>
        <translation>Der Text ist beschädigt oder abgeschnitten.</translation>
    </message>
    <message>
        <source>It must be a list.</source>
        <translation>Es muss eine Liste sein.</translation>
    </message>
    <message numerus="yes">
        <source>It must be a list of %n item(s).</source>
        <translation>
            <numerusform>Es muss eine Liste mit %n Eintrag sein.</numerusform>
            <numerusform>Es muss eine Liste mit %n Einträgen sein.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It needs at least %n item(s).</source>
        <translation>
            <numerusform>Es braucht mindestens %n Eintrag.</numerusform>
            <numerusform>Es braucht mindestens %n Einträge.</numerusform>
        </translation>
    </message>
    <message>
        <source>This list is over the limit of %1 items.</source>
        <translation>Diese Liste überschreitet die Grenze von %1 Einträgen.</translation>
    </message>
    <message>
        <source>The key “%1” is unknown.</source>
        <translation>Der Schlüssel „%1“ ist unbekannt.</translation>
    </message>
    <message>
        <source>Version %1 needs a newer Battlesheet. This one reads up to %2.</source>
        <translation>Version %1 braucht ein neueres Battlesheet. Dieses liest bis %2.</translation>
    </message>
    <message>
        <source>It must be true or false.</source>
        <translation>Es muss true oder false sein.</translation>
    </message>
    <message>
        <source>It must be a number.</source>
        <translation>Es muss eine Zahl sein.</translation>
    </message>
    <message>
        <source>It may have at most %1 decimal places.</source>
        <translation>Erlaubt sind höchstens %1 Nachkommastellen.</translation>
    </message>
    <message>
        <source>It must be text in quotes.</source>
        <translation>Es muss Text in Anführungszeichen sein.</translation>
    </message>
    <message>
        <source>This text is over the limit of %1 characters.</source>
        <translation>Dieser Text überschreitet die Grenze von %1 Zeichen.</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1.</source>
        <translation>Das ist kein gültiges JSON: %1.</translation>
    </message>
    <message>
        <source>line %1, column %2</source>
        <translation>Zeile %1, Spalte %2</translation>
    </message>
    <message>
        <source>Artillery needs at least one posture of the target.</source>
        <translation>Artillerie braucht mindestens eine Formation des Ziels.</translation>
    </message>
    <message>
        <source>This leaves “%1” no dice for canister.</source>
        <translation>So bleiben „%1“ keine Würfel für Kartätschen.</translation>
    </message>
    <message>
        <source>This needs the pyramid sheets to be played.</source>
        <translation>Dafür müssen die Pyramidenbögen gespielt werden.</translation>
    </message>
    <message>
        <source>This needs melee to be played.</source>
        <translation>Dafür muss der Nahkampf gespielt werden.</translation>
    </message>
    <message>
        <source>Each row must start at a higher total than the row beneath it.</source>
        <translation>Jede Reihe muss bei einer höheren Summe beginnen als die darunter.</translation>
    </message>
    <message>
        <source>It must be a colour such as #a8352a.</source>
        <translation>Es muss eine Farbe wie #a8352a sein.</translation>
    </message>
    <message>
        <source>“%1” is neither a rules file nor one of the rule sets: %2.</source>
        <translation>„%1“ ist weder eine Regeldatei noch eines der Regelwerke: %2.</translation>
    </message>
    <message>
        <source>A side needs at least one unit.</source>
        <translation>Eine Seite braucht mindestens eine Einheit.</translation>
    </message>
    <message>
        <source>No units were found.</source>
        <translation>Es wurden keine Einheiten gefunden.</translation>
    </message>
    <message>
        <source>This unit has no type. Give it one, or choose a default type.</source>
        <translation>Diese Einheit hat keinen Typ. Geben Sie ihr einen, oder wählen Sie einen Standardtyp.</translation>
    </message>
    <message>
        <source>The unknown type “%1” is read as “%2”.</source>
        <translation>Der unbekannte Typ „%1“ wird als „%2“ gelesen.</translation>
    </message>
    <message>
        <source>It has no unit, and is read as a heading for the rows beneath.</source>
        <translation>Sie hat keine Einheit und gilt als Überschrift der Zeilen darunter.</translation>
    </message>
    <message>
        <source>A unit with no name goes by its type.</source>
        <translation>Eine Einheit ohne Namen heißt wie ihr Typ.</translation>
    </message>
    <message>
        <source>“%1” has no header above it, and is not used.</source>
        <translation>„%1“ hat keine Spaltenüberschrift und wird nicht verwendet.</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>Nicht verwendet</translation>
    </message>
    <message>
        <source>Corps</source>
        <translation>Korps</translation>
    </message>
    <message>
        <source>Division</source>
        <translation>Division</translation>
    </message>
    <message>
        <source>Brigade</source>
        <translation>Brigade</translation>
    </message>
    <message>
        <source>Troop number</source>
        <translation>Verbandsnummer</translation>
    </message>
    <message>
        <source>Regiment</source>
        <translation>Regiment</translation>
    </message>
    <message>
        <source>Men</source>
        <translation>Mann</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>A quotation mark is opened and not closed.</source>
        <translation>Ein Anführungszeichen wird geöffnet und nicht geschlossen.</translation>
    </message>
    <message>
        <source>The list is read as one army. For several, put each side&apos;s name at the margin, and indent its troops beneath it.</source>
        <translation>Die Liste wird als eine Armee gelesen. Für mehrere setzen Sie den Namen jeder Seite an den Rand und rücken ihre Verbände darunter ein.</translation>
    </message>
    <message>
        <source>No column of unit names or types was found. Head the columns Troop, Unit, Type and Stands, or say what each one holds.</source>
        <translation>Keine Spalte mit Einheitennamen oder Typen gefunden. Überschreiben Sie die Spalten mit Verband, Einheit, Typ und Basen, oder geben Sie ihren Inhalt an.</translation>
    </message>
    <message>
        <source>A unit&apos;s name is made of the columns “%1” and “%2”.</source>
        <translation>Der Name einer Einheit besteht aus den Spalten „%1“ und „%2“.</translation>
    </message>
    <message>
        <source>The columns “%1” and “%2” both hold “%3”. Use only one.</source>
        <translation>Die Spalten „%1“ und „%2“ enthalten beide „%3“. Verwenden Sie nur eine.</translation>
    </message>
    <message>
        <source>No column of stands, figures or men was found.</source>
        <translation>Keine Spalte mit Basen, Figuren oder Mann gefunden.</translation>
    </message>
    <message>
        <source>The column “%1” is not used.</source>
        <translation>Die Spalte „%1“ wird nicht verwendet.</translation>
    </message>
    <message>
        <source>Say how many men a figure stands for, or 1 if these are figures.</source>
        <translation>Geben Sie an, für wie viele Mann eine Figur steht, oder 1, wenn es Figuren sind.</translation>
    </message>
    <message>
        <source>Skipped, as it is not a unit: “%1”.</source>
        <translation>Übersprungen, da keine Einheit: „%1“.</translation>
    </message>
    <message>
        <source>This kind of file cannot be read. Save it as XLSX or CSV, without a password.</source>
        <translation>Diese Dateiart ist nicht lesbar. Speichern Sie sie als XLSX oder CSV, ohne Kennwort.</translation>
    </message>
    <message>
        <source>There is nothing to import: it is empty.</source>
        <translation>Es gibt nichts zu importieren: Der Inhalt ist leer.</translation>
    </message>
    <message>
        <source>The table is over the limit of %1 columns.</source>
        <translation>Die Tabelle überschreitet die Grenze von %1 Spalten.</translation>
    </message>
    <message>
        <source>The table is over the limit of %1 cells.</source>
        <translation>Die Tabelle überschreitet die Grenze von %1 Zellen.</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>“%1” could be thousands or a decimal. Write it in digits alone.</source>
        <translation>„%1“ kann Tausender oder eine Dezimalzahl meinen. Schreiben Sie nur Ziffern.</translation>
    </message>
    <message>
        <source>“%1” is not a whole number.</source>
        <translation>„%1“ ist keine ganze Zahl.</translation>
    </message>
    <message>
        <source>It is no longer in the library.</source>
        <translation>Das ist nicht mehr in der Bibliothek.</translation>
    </message>
    <message>
        <source>No library is open.</source>
        <translation>Keine Bibliothek ist geöffnet.</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Es gibt nichts rückgängig zu machen.</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Es gibt nichts zu wiederholen.</translation>
    </message>
    <message>
        <source>Box crossed on %1</source>
        <translation>Kästchen gestrichen bei %1</translation>
    </message>
    <message>
        <source>Box restored on %1</source>
        <translation>Kästchen zurückgesetzt bei %1</translation>
    </message>
    <message>
        <source>Hit of %1 on %2</source>
        <translation>Treffer von %1 auf %2</translation>
    </message>
    <message>
        <source>Figures back to %1</source>
        <translation>Figuren zurück an %1</translation>
    </message>
    <message>
        <source>Casualties on %1</source>
        <translation>Verluste bei %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 moves %n Officer(s) from %2 to %3</source>
        <translation>
            <numerusform>%1 versetzt %n Offizier: %2 → %3</numerusform>
            <numerusform>%1 versetzt %n Offiziere: %2 → %3</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The umpire takes %n Officer(s) from %1 (%2)</source>
        <translation>
            <numerusform>Der Spielleiter nimmt %n Offizier: %1 (%2)</numerusform>
            <numerusform>Der Spielleiter nimmt %n Offiziere: %1 (%2)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The umpire gives %n Officer(s) to %1 (%2)</source>
        <translation>
            <numerusform>Der Spielleiter gibt %n Offizier: %1 (%2)</numerusform>
            <numerusform>Der Spielleiter gibt %n Offiziere: %1 (%2)</numerusform>
        </translation>
    </message>
    <message>
        <source>The umpire marks %1 as %2</source>
        <translation>Der Spielleiter markiert %1: %2</translation>
    </message>
    <message>
        <source>%1 is renamed “%2”</source>
        <translation>%1 heißt jetzt „%2“</translation>
    </message>
    <message>
        <source>%1 joins %2</source>
        <translation>%1 wechselt zu %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n musket(s)</source>
        <translation>
            <numerusform>%1 hat %n Muskete</numerusform>
            <numerusform>%1 hat %n Musketen</numerusform>
        </translation>
    </message>
    <message>
        <source>All of %1 can fire</source>
        <translation>Bei %1 können alle feuern</translation>
    </message>
    <message>
        <source>A late unit joins %1</source>
        <translation>Verstärkung für %1</translation>
    </message>
    <message>
        <source>%1 tests to move</source>
        <translation>%1 testet auf Marsch</translation>
    </message>
    <message>
        <source>%1 tests to close</source>
        <translation>%1 testet auf Angriff</translation>
    </message>
    <message>
        <source>%1 tests morale</source>
        <translation>%1 testet die Moral</translation>
    </message>
    <message>
        <source>%1 tries to rally</source>
        <translation>%1 versucht sich zu sammeln</translation>
    </message>
    <message>
        <source>%1 fires on %2</source>
        <translation>%1 feuert auf %2</translation>
    </message>
    <message>
        <source>%1 attacks %2</source>
        <translation>%1 kämpft gegen %2</translation>
    </message>
    <message>
        <source>%1 charges %2</source>
        <translation>%1 greift %2 an</translation>
    </message>
    <message>
        <source>%1 fires ball at %2</source>
        <translation>%1 schießt Kugeln auf %2</translation>
    </message>
    <message>
        <source>%1 fires canister at %2</source>
        <translation>%1 schießt Kartätschen auf %2</translation>
    </message>
    <message>
        <source>%1 and %2 exchange volleys</source>
        <translation>%1 und %2 wechseln Salven</translation>
    </message>
    <message>
        <source>%1 fires a volley at %2</source>
        <translation>%1 feuert eine Salve auf %2</translation>
    </message>
    <message>
        <source>%2 on %1</source>
        <translation>%2 bei %1</translation>
    </message>
    <message>
        <source>%1 closes</source>
        <translation>%1 stürmt</translation>
    </message>
    <message>
        <source>%1 halts</source>
        <translation>%1 hält an</translation>
    </message>
    <message>
        <source>%1 holds</source>
        <translation>%1 hält stand</translation>
    </message>
    <message>
        <source>%1 falls back</source>
        <translation>%1 weicht zurück</translation>
    </message>
    <message>
        <source>%1 rallies</source>
        <translation>%1 sammelt sich</translation>
    </message>
    <message>
        <source>%1 does not rally</source>
        <translation>%1 sammelt sich nicht</translation>
    </message>
    <message>
        <source>out of turn</source>
        <translation>außer der Reihe</translation>
    </message>
    <message>
        <source>%1 loses an Officer</source>
        <translation>%1 verliert einen Offizier</translation>
    </message>
    <message>
        <source>an Officer deserts to %1</source>
        <translation>ein Offizier läuft zu %1 über</translation>
    </message>
    <message>
        <source>%1 moves %2.</source>
        <translation>%1 zieht %2.</translation>
    </message>
    <message numerus="yes">
        <source>Take off %n stand(s).</source>
        <translation>
            <numerusform>%n Base entfernen.</numerusform>
            <numerusform>%n Basen entfernen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Put back %n stand(s).</source>
        <translation>
            <numerusform>%n Base zurückstellen.</numerusform>
            <numerusform>%n Basen zurückstellen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Malus %1.</source>
        <translation>Malus %1.</translation>
    </message>
    <message>
        <source>No malus.</source>
        <translation>Kein Malus.</translation>
    </message>
    <message>
        <source>%1 takes an Officer off %2.</source>
        <translation>%1 entfernt einen Offizier (%2).</translation>
    </message>
    <message>
        <source>An Officer goes from %2 (%1) to the reserve of %3.</source>
        <translation>Ein Offizier von %1 (%2) geht in die Reserve von %3.</translation>
    </message>
    <message>
        <source>Correction of action %1</source>
        <translation>Berichtigung von Aktion %1</translation>
    </message>
    <message numerus="yes">
        <source>%n box(es) restored</source>
        <translation>
            <numerusform>%n Kästchen zurückgesetzt</numerusform>
            <numerusform>%n Kästchen zurückgesetzt</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is destroyed</source>
        <translation>%1 ist vernichtet</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>bestanden</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>misslungen</translation>
    </message>
    <message>
        <source>%1 of %2 passed</source>
        <translation>%1 von %2 bestanden</translation>
    </message>
    <message>
        <source>%1 halts short of contact.</source>
        <translation>%1 hält vor dem Kontakt an.</translation>
    </message>
    <message>
        <source>%1 is steady again.</source>
        <translation>%1 ist wieder standfest.</translation>
    </message>
    <message>
        <source>%1 falls back.</source>
        <translation>%1 weicht zurück.</translation>
    </message>
    <message>
        <source>%1 evades: there is no melee.</source>
        <translation>%1 weicht aus: Es gibt keinen Nahkampf.</translation>
    </message>
    <message>
        <source>%1 is destroyed: take it off the table.</source>
        <translation>%1 ist vernichtet: vom Tisch nehmen.</translation>
    </message>
    <message>
        <source>%1 (rematch)</source>
        <translation>%1 (Revanche)</translation>
    </message>
    <message>
        <source>%1 (played on)</source>
        <translation>%1 (weitergespielt)</translation>
    </message>
    <message>
        <source>%1 (finished sample)</source>
        <translation>%1 (beendetes Beispiel)</translation>
    </message>
    <message>
        <source>This action does not fit the battle.</source>
        <translation>Diese Aktion passt nicht zum Gefecht.</translation>
    </message>
    <message>
        <source>Session %1 is damaged: %2</source>
        <translation>Partie %1 ist beschädigt: %2</translation>
    </message>
    <message>
        <source>log row %1</source>
        <translation>Protokollzeile %1</translation>
    </message>
    <message numerus="yes">
        <source>This is a library of %n session(s), not one exported session.</source>
        <translation>
            <numerusform>Das ist eine Bibliothek mit %n Partie, keine einzelne exportierte Partie.</numerusform>
            <numerusform>Das ist eine Bibliothek mit %n Partien, keine einzelne exportierte Partie.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is the library itself. Choose another name.</source>
        <translation>Das ist die Bibliothek selbst. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>That session is already in the library.</source>
        <translation>Diese Partie ist schon in der Bibliothek.</translation>
    </message>
    <message>
        <source>That session was in the library, and now has the later play too.</source>
        <translation>Diese Partie war in der Bibliothek und enthält nun auch das spätere Spiel.</translation>
    </message>
    <message>
        <source>That session went differently in this library, so both versions are kept.</source>
        <translation>Diese Partie verlief in dieser Bibliothek anders, daher bleiben beide Fassungen.</translation>
    </message>
    <message>
        <source>The session has been imported.</source>
        <translation>Die Partie wurde importiert.</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>„%1“ ist keine Zahl.</translation>
    </message>
    <message>
        <source>Percentage dice cannot make %1: they show 1 to 100, and 00 is 100.</source>
        <translation>Prozentwürfel können nicht %1 ergeben: Sie zeigen 1 bis 100, und 00 ist 100.</translation>
    </message>
    <message>
        <source>“%1” means nothing here.</source>
        <translation>„%1“ bedeutet hier nichts.</translation>
    </message>
    <message>
        <source>Type the note.</source>
        <translation>Geben Sie die Notiz ein.</translation>
    </message>
    <message numerus="yes">
        <source>%1, and %n more</source>
        <translation>
            <numerusform>%1 und %n weitere</numerusform>
            <numerusform>%1 und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>What is the total?</source>
        <translation>Wie hoch ist die Summe?</translation>
    </message>
    <message>
        <source>How many figures?</source>
        <translation>Wie viele Figuren?</translation>
    </message>
    <message>
        <source>Which unit supports?</source>
        <translation>Welche Einheit unterstützt?</translation>
    </message>
    <message>
        <source>%1 supports</source>
        <translation>%1 unterstützt</translation>
    </message>
    <message>
        <source>defensive fire</source>
        <translation>Abwehrfeuer</translation>
    </message>
    <message>
        <source>the reserve</source>
        <translation>Reserve</translation>
    </message>
    <message>
        <source>falling back</source>
        <translation>weicht</translation>
    </message>
    <message>
        <source>destroyed</source>
        <translation>vernichtet</translation>
    </message>
    <message>
        <source>steady</source>
        <translation>standfest</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Kugel</translation>
    </message>
    <message>
        <source>Canister</source>
        <translation>Kartätsche</translation>
    </message>
    <message>
        <source>Tally</source>
        <translation>Bilanz</translation>
    </message>
    <message>
        <source>over %1</source>
        <translation>über %1</translation>
    </message>
    <message>
        <source>Set %1, row %2, box %3</source>
        <translation>Pyramide %1, Reihe %2, Kästchen %3</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>%1 cm</source>
        <translation>%1 cm</translation>
    </message>
    <message>
        <source>cm</source>
        <translation>cm</translation>
    </message>
    <message>
        <source>inches</source>
        <translation>Zoll</translation>
    </message>
    <message>
        <source>Bound %1: %2 to act</source>
        <translation>Runde %1: %2 am Zug</translation>
    </message>
    <message>
        <source>The Loss Number of %1 is %2, above its %3 Sets: it is beaten only when no unit is left.</source>
        <translation>Die Verlustgrenze von %1 ist %2 und liegt über den %3 Pyramiden: Die Seite ist erst geschlagen, wenn keine Einheit mehr steht.</translation>
    </message>
    <message>
        <source>app threw %1</source>
        <translation>App warf %1</translation>
    </message>
    <message>
        <source>threw %1</source>
        <translation>warf %1</translation>
    </message>
    <message>
        <source>%1, control to move</source>
        <translation>%1, Führung zum Marsch</translation>
    </message>
    <message>
        <source>%1, control to fire</source>
        <translation>%1, Führung zum Feuern</translation>
    </message>
    <message>
        <source>%1, control to close</source>
        <translation>%1, Führung zum Angriff</translation>
    </message>
    <message>
        <source>%1, rally</source>
        <translation>%1, Sammeln</translation>
    </message>
    <message>
        <source>%1, support</source>
        <translation>%1, Unterstützung</translation>
    </message>
    <message>
        <source>%1, morale</source>
        <translation>%1, Moral</translation>
    </message>
    <message>
        <source>support %1</source>
        <translation>Unterstützung %1</translation>
    </message>
    <message numerus="yes">
        <source>%n enemy Set(s)</source>
        <translation>
            <numerusform>%n Feindpyramide</numerusform>
            <numerusform>%n Feindpyramiden</numerusform>
        </translation>
    </message>
    <message>
        <source>modifier</source>
        <translation>Modifikator</translation>
    </message>
    <message>
        <source>%1 factor: %2</source>
        <translation>Faktor %1: %2</translation>
    </message>
    <message>
        <source>%1 score: %2</source>
        <translation>Wertung %1: %2</translation>
    </message>
    <message>
        <source>Percentage dice</source>
        <translation>Prozentwurf</translation>
    </message>
    <message>
        <source>%1 hits: %2 + %3</source>
        <translation>%1 trifft: %2 + %3</translation>
    </message>
    <message>
        <source>%1 scores: %2 + %3</source>
        <translation>%1 erzielt: %2 + %3</translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s) dropped</source>
        <translation>
            <numerusform>%n Treffer verfallen</numerusform>
            <numerusform>%n Treffer verfallen</numerusform>
        </translation>
    </message>
    <message>
        <source>Second bite on %1: the factor drops by %2</source>
        <translation>Zweiter Schlag auf %1: Der Faktor sinkt um %2</translation>
    </message>
    <message>
        <source>top row</source>
        <translation>oberste Reihe</translation>
    </message>
    <message>
        <source>Set lost</source>
        <translation>Pyramide verloren</translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s)</source>
        <translation>
            <numerusform>%n Treffer</numerusform>
            <numerusform>%n Treffer</numerusform>
        </translation>
    </message>
    <message>
        <source>Range %1 (%2 yards)</source>
        <translation>Entfernung %1 (%2 Yards)</translation>
    </message>
    <message>
        <source>Figure scale</source>
        <translation>Figurenmaßstab</translation>
    </message>
    <message>
        <source>Casualties, at most %1</source>
        <translation>Verluste, höchstens %1</translation>
    </message>
    <message>
        <source>Carried from earlier volleys</source>
        <translation>Übertrag früherer Salven</translation>
    </message>
    <message>
        <source>Casualties on %1, counting by %2</source>
        <translation>Verluste bei %1, Schrittweite %2</translation>
    </message>
    <message>
        <source>Carried to the next volley</source>
        <translation>Übertrag zur nächsten Salve</translation>
    </message>
    <message>
        <source>%1 or more for row %2</source>
        <translation>%1 oder mehr für Reihe %2</translation>
    </message>
    <message>
        <source>Adds to %1.</source>
        <translation>Wird zu %1 addiert.</translation>
    </message>
    <message>
        <source>One hit on %1 or under, and two above.</source>
        <translation>Ein Treffer bis %1, darüber zwei.</translation>
    </message>
    <message>
        <source>Click one, or use the arrow keys and Enter.</source>
        <translation>Kästchen anklicken oder mit Pfeiltasten und Eingabe wählen.</translation>
    </message>
    <message>
        <source>Qt&apos;s SQLite driver is not installed.</source>
        <translation>Der SQLite-Treiber von Qt ist nicht installiert.</translation>
    </message>
    <message>
        <source>The file cannot be opened or created there.</source>
        <translation>Die Datei lässt sich dort weder öffnen noch anlegen.</translation>
    </message>
    <message>
        <source>The file is damaged. It has been left as it is.</source>
        <translation>Die Datei ist beschädigt. Sie wurde nicht verändert.</translation>
    </message>
    <message>
        <source>Another program has locked the library.</source>
        <translation>Ein anderes Programm hat die Bibliothek gesperrt.</translation>
    </message>
    <message>
        <source>The disk is full or failing.</source>
        <translation>Der Datenträger ist voll oder defekt.</translation>
    </message>
    <message>
        <source>The file is from a newer Battlesheet (format %1; this one reads up to %2). It has been left as it is.</source>
        <translation>Die Datei stammt von einem neueren Battlesheet (Format %1; dieses liest bis %2). Sie wurde nicht verändert.</translation>
    </message>
    <message>
        <source>This is not a Battlesheet file. It has been left as it is.</source>
        <translation>Das ist keine Battlesheet-Datei. Sie wurde nicht verändert.</translation>
    </message>
    <message>
        <source>Part of the log is missing.</source>
        <translation>Ein Teil des Protokolls fehlt.</translation>
    </message>
    <message>
        <source>Later actions as before: %1. Changed: %2. No longer holding: %3. One undo takes it all back.</source>
        <translation>Spätere Aktionen wie zuvor: %1. Geändert: %2. Nicht mehr gültig: %3. Einmal „Rückgängig“ nimmt alles zurück.</translation>
    </message>
    <message>
        <source>%1: %2 figures on average, mostly %3</source>
        <translation>%1: im Mittel %2 Figuren, meist %3</translation>
    </message>
    <message>
        <source>The library is now %1.</source>
        <translation>Die Bibliothek ist jetzt %1.</translation>
    </message>
    <message>
        <source>The action that was not saved is dropped, since this battle is not as it was then.</source>
        <translation>Die nicht gespeicherte Aktion entfällt, da dieses Gefecht nicht mehr auf dem damaligen Stand ist.</translation>
    </message>
    <message numerus="yes">
        <source>%1 carries %n tenth(s)</source>
        <translation>
            <numerusform>%1 überträgt %n Zehntel</numerusform>
            <numerusform>%1 überträgt %n Zehntel</numerusform>
        </translation>
    </message>
    <message>
        <source>All the Sets of a destroyed unit count as lost.</source>
        <translation>Alle Pyramiden einer vernichteten Einheit gelten als verloren.</translation>
    </message>
    <message>
        <source>A side shares out its Officers as its half-bound begins, and chooses which it loses.</source>
        <translation>Eine Seite verteilt ihre Offiziere zu Beginn ihrer Halbrunde und wählt, welchen sie verliert.</translation>
    </message>
    <message>
        <source>Test when artillery takes a stand.</source>
        <translation>Test, wenn Artillerie eine Base kostet.</translation>
    </message>
    <message>
        <source>Test when a volley takes a stand.</source>
        <translation>Test, wenn eine Salve eine Base kostet.</translation>
    </message>
    <message>
        <source>The target of a charge may fire first. If the attacker then falls back, the charge is off.</source>
        <translation>Das Ziel eines Angriffs darf zuerst feuern. Weicht der Angreifer dann zurück, entfällt der Angriff.</translation>
    </message>
    <message>
        <source>A destroyed unit loses with no throw.</source>
        <translation>Eine vernichtete Einheit verliert ohne Wurf.</translation>
    </message>
    <message>
        <source>A battery takes no test to bombard, fires in no other way, and crosses no box.</source>
        <translation>Eine Batterie beschießt ohne Test, feuert auf keine andere Art und streicht kein Kästchen.</translation>
    </message>
    <message>
        <source>Copy each page as it now stands. Page Down goes to the next troop.</source>
        <translation>Übertragen Sie jede Seite, wie sie jetzt ist. „Bild ab“ führt zum nächsten Verband.</translation>
    </message>
    <message>
        <source>Click the topmost crosses only: the triangles beneath follow.</source>
        <translation>Klicken Sie nur die obersten Kreuze an: Die Dreiecke darunter folgen.</translation>
    </message>
    <message>
        <source>Nothing was exported. Put this right first. %1</source>
        <translation>Es wurde nichts exportiert. Berichtigen Sie zuerst dies. %1</translation>
    </message>
    <message>
        <source>The earlier library is kept as %1. To go back to it, restore that file.</source>
        <translation>Die bisherige Bibliothek bleibt als %1 erhalten. Um zu ihr zurückzukehren, stellen Sie diese Datei wieder her.</translation>
    </message>
    <message>
        <source>Another file has taken the library’s place, perhaps a backup. Try again opens it.</source>
        <translation>Eine andere Datei, vielleicht eine Sicherung, hat die Bibliothek ersetzt. Ein neuer Versuch öffnet sie.</translation>
    </message>
    <message>
        <source>This is a rule set, not a scenario. Import it on the Rules page.</source>
        <translation>Dies ist ein Regelwerk, kein Szenario. Importieren Sie es auf der Seite Regeln.</translation>
    </message>
    <message>
        <source>“%1” is read as the name of an army.</source>
        <translation>„%1“ wird als Name einer Armee gelesen.</translation>
    </message>
    <message>
        <source>The table is read as one army. For several, add a column headed Side.</source>
        <translation>Die Tabelle wird als eine Armee gelesen. Für mehrere fügen Sie eine Spalte „Seite“ hinzu.</translation>
    </message>
    <message>
        <source>An earlier row gives this troop another number of Officers. If the column counts something else, mark it as not used.</source>
        <translation>Eine frühere Zeile gibt diesem Verband eine andere Zahl von Offizieren. Zählt die Spalte etwas anderes, markieren Sie sie als nicht verwendet.</translation>
    </message>
    <message numerus="yes">
        <source>It is read as %n unit(s), each of this strength.</source>
        <translation>
            <numerusform>Sie wird als %n Einheit dieser Stärke gelesen.</numerusform>
            <numerusform>Sie wird als %n Einheiten gelesen, jede in dieser Stärke.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is no posture for %2.</source>
        <translation>„%1“ ist keine Formation für %2.</translation>
    </message>
    <message>
        <source>morale</source>
        <translation>Moral</translation>
    </message>
    <message numerus="yes">
        <source>%n of %1 Sets lost</source>
        <translation>
            <numerusform>%n von %1 Pyramiden verloren</numerusform>
            <numerusform>%n von %1 Pyramiden verloren</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of %1 units lost</source>
        <translation>
            <numerusform>%n von %1 Einheiten verloren</numerusform>
            <numerusform>%n von %1 Einheiten verloren</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of %1 figures lost</source>
        <translation>
            <numerusform>%n von %1 Figuren verloren</numerusform>
            <numerusform>%n von %1 Figuren verloren</numerusform>
        </translation>
    </message>
    <message>
        <source>A new library has been started. The earlier one’s backups are kept in %1.</source>
        <translation>Eine neue Bibliothek wurde begonnen. Die Sicherungen der bisherigen liegen in %1.</translation>
    </message>
    <message>
        <source>Rally all</source>
        <translation>Alle sammeln</translation>
    </message>
    <message>
        <source>Test all to move</source>
        <translation>Alle auf Marsch testen</translation>
    </message>
    <message>
        <source>Change the &amp;options…</source>
        <translation>&amp;Optionen ändern…</translation>
    </message>
    <message>
        <source>Open fights</source>
        <translation>Offene Kämpfe</translation>
    </message>
    <message>
        <source>Bring back an abandoned fight</source>
        <translation>Abgebrochenen Kampf zurückholen</translation>
    </message>
    <message>
        <source>Take back the last answer</source>
        <translation>Letzte Eingabe zurücknehmen</translation>
    </message>
    <message>
        <source>Throw the dice</source>
        <translation>Würfeln</translation>
    </message>
    <message>
        <source>No throw is wanted here. For a hit, click the unit first or type its id.</source>
        <translation>Hier ist kein Wurf gefragt. Für einen Treffer klicken Sie erst die Einheit an oder geben ihre Kennung ein.</translation>
    </message>
    <message>
        <source>%1 fires first</source>
        <translation>%1 feuert zuerst</translation>
    </message>
    <message>
        <source>Posture of %1</source>
        <translation>Formation von %1</translation>
    </message>
    <message>
        <source>Range of %1’s canister</source>
        <translation>Kartätsche von %1: Entfernung</translation>
    </message>
    <message>
        <source>Friends who fire</source>
        <translation>Abwehrfeuer durch</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Put aside</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>Abandon</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>The Battle menu can bring it back.</source>
        <translation>Das Menü Gefecht holt ihn zurück.</translation>
    </message>
    <message>
        <source>App throws this</source>
        <translation>App würfelt</translation>
    </message>
    <message>
        <source>App picks this</source>
        <translation>App wählt</translation>
    </message>
    <message>
        <source>P passed · F failed · two digits move on · 00 is 100</source>
        <translation>+ bestanden · − misslungen · zwei Ziffern genügen · 00 ist 100</translation>
    </message>
    <message>
        <source>Nothing is left to ask.</source>
        <translation>Es ist nichts mehr offen.</translation>
    </message>
    <message>
        <source>No throw is wanted just now.</source>
        <translation>Gerade ist kein Wurf gefragt.</translation>
    </message>
    <message>
        <source>Drag Officers between troops and the reserve if you wish. Then rally and test to move, with the buttons above.</source>
        <translation>Ziehen Sie bei Bedarf Offiziere zwischen Verbänden und Reserve. Dann sammeln und auf Marsch testen, mit den Schaltflächen oben.</translation>
    </message>
    <message>
        <source>“Rally all” tests every unit that is falling back.</source>
        <translation>„Alle sammeln“ testet jede zurückweichende Einheit.</translation>
    </message>
    <message>
        <source>“Test all to move” tests every troop.</source>
        <translation>„Alle auf Marsch testen“ testet jeden Verband.</translation>
    </message>
    <message>
        <source>Move on the table. Then click a unit, an action and a target.</source>
        <translation>Bewegen Sie Ihre Figuren. Klicken Sie dann eine Einheit, eine Aktion und ein Ziel an.</translation>
    </message>
    <message>
        <source>Click a unit, an action and a target. End the half-bound when all have acted.</source>
        <translation>Klicken Sie eine Einheit, eine Aktion und ein Ziel an. Beenden Sie die Halbrunde, wenn alle gehandelt haben.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Already in contact</source>
        <translation>Schon im Kontakt</translation>
    </message>
    <message>
        <source>The sums</source>
        <translation>Die Rechnung</translation>
    </message>
    <message>
        <source>Change a die</source>
        <translation>Wurf ändern</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Noch nicht</translation>
    </message>
    <message>
        <source>End it</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Options from here on</source>
        <translation>Optionen ab jetzt</translation>
    </message>
    <message>
        <source>What has been played stays as it is. The change is logged, and can be undone.</source>
        <translation>Was gespielt ist, bleibt. Die Änderung wird protokolliert und lässt sich rückgängig machen.</translation>
    </message>
    <message>
        <source>Fire the volley</source>
        <translation>Salve feuern</translation>
    </message>
    <message>
        <source>Offered for</source>
        <translation>Angeboten für</translation>
    </message>
    <message>
        <source>Fire and melee</source>
        <translation>Feuer und Nahkampf</translation>
    </message>
    <message>
        <source>The value marked ⚠ is not saved until it is put right. %1</source>
        <translation>Der mit ⚠ markierte Wert wird erst gespeichert, wenn er berichtigt ist. %1</translation>
    </message>
    <message>
        <source>These armies use a unit type that is not in these rules, and cannot start a battle until it is back or their units are changed: %1</source>
        <translation>Diese Armeen verwenden einen Einheitentyp, den diese Regeln nicht haben, und können kein Gefecht beginnen, bis er wieder da ist oder ihre Einheiten geändert sind: %1</translation>
    </message>
    <message>
        <source>The last action is not saved.</source>
        <translation>Die letzte Aktion ist nicht gespeichert.</translation>
    </message>
    <message>
        <source>What you have copied from paper is not entered yet.</source>
        <translation>Was Sie vom Papier übertragen haben, ist noch nicht eingetragen.</translation>
    </message>
    <message>
        <source>It will be lost if this window closes.</source>
        <translation>Das geht verloren, wenn dieses Fenster geschlossen wird.</translation>
    </message>
    <message>
        <source>Keep it open</source>
        <translation>Geöffnet lassen</translation>
    </message>
    <message>
        <source>Close and lose it</source>
        <translation>Schließen und verwerfen</translation>
    </message>
    <message>
        <source>No sessions.</source>
        <translation>Keine Partien.</translation>
    </message>
    <message>
        <source>Sessions: %1. Actions: %2. Last played: %3.</source>
        <translation>Partien: %1. Aktionen: %2. Zuletzt gespielt: %3.</translation>
    </message>
    <message>
        <source>Start a new library</source>
        <translation>Neue Bibliothek beginnen</translation>
    </message>
    <message>
        <source>This replaces your whole library, %1.</source>
        <translation>Das ersetzt Ihre ganze Bibliothek, %1.</translation>
    </message>
    <message>
        <source>The backup %1 takes its place.</source>
        <translation>Die Sicherung %1 tritt an ihre Stelle.</translation>
    </message>
    <message>
        <source>The present library is kept aside, and can be restored in its turn.</source>
        <translation>Die jetzige Bibliothek wird beiseitegelegt und lässt sich ihrerseits wiederherstellen.</translation>
    </message>
    <message>
        <source>Replace the library</source>
        <translation>Bibliothek ersetzen</translation>
    </message>
    <message>
        <source>Boxes likely to be lost: %1, %2</source>
        <translation>Erwarteter Verlust an Kästchen: %1, %2</translation>
    </message>
    <message numerus="yes">
        <source>%n box(es) left</source>
        <translation>
            <numerusform>%n Kästchen übrig</numerusform>
            <numerusform>%n Kästchen übrig</numerusform>
        </translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Bestanden</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Misslungen</translation>
    </message>
    <message>
        <source>app</source>
        <comment>threw the dice</comment>
        <translation>App</translation>
    </message>
    <message>
        <source>Every unit’s sheet (S)</source>
        <translation>Bögen aller Einheiten (S)</translation>
    </message>
    <message>
        <source>Falling back</source>
        <translation>Weichen zurück</translation>
    </message>
    <message>
        <source>That is a folder or a device, not a file.</source>
        <translation>Das ist ein Ordner oder ein Gerät, keine Datei.</translation>
    </message>
    <message>
        <source>The key “%1” is given twice.</source>
        <translation>Der Schlüssel „%1“ kommt zweimal vor.</translation>
    </message>
    <message>
        <source>JSON cannot hold comments. Remove this one.</source>
        <translation>JSON kann keine Kommentare enthalten. Entfernen Sie diesen.</translation>
    </message>
    <message>
        <source>JSON needs straight double quotes, not curly or single ones.</source>
        <translation>JSON braucht gerade doppelte Anführungszeichen, keine typografischen oder einfachen.</translation>
    </message>
    <message>
        <source>The closing quote is missing.</source>
        <translation>Das schließende Anführungszeichen fehlt.</translation>
    </message>
    <message>
        <source>The text ends before every bracket is closed.</source>
        <translation>Der Text endet, bevor alle Klammern geschlossen sind.</translation>
    </message>
    <message>
        <source>There is more text after the last closing bracket.</source>
        <translation>Nach der letzten schließenden Klammer steht noch Text.</translation>
    </message>
    <message>
        <source>There must be no comma after the last item.</source>
        <translation>Nach dem letzten Eintrag darf kein Komma stehen.</translation>
    </message>
    <message>
        <source>A comma is missing.</source>
        <translation>Ein Komma fehlt.</translation>
    </message>
    <message>
        <source>A colon is missing after the key.</source>
        <translation>Nach dem Schlüssel fehlt ein Doppelpunkt.</translation>
    </message>
    <message>
        <source>A key must be text in double quotes.</source>
        <translation>Ein Schlüssel muss Text in doppelten Anführungszeichen sein.</translation>
    </message>
    <message>
        <source>This is not valid JSON: “%1” cannot stand here.</source>
        <translation>Das ist kein gültiges JSON: „%1“ darf hier nicht stehen.</translation>
    </message>
    <message>
        <source>Session %1, “%2”, is damaged, and does not open in this backup either. An earlier backup may hold it whole.</source>
        <translation>Partie %1, „%2“, ist beschädigt und lässt sich auch in dieser Sicherung nicht öffnen. Eine frühere Sicherung enthält sie vielleicht unversehrt.</translation>
    </message>
    <message>
        <source>Another window has changed the same part. Your version is kept as “%1”.</source>
        <translation>Ein anderes Fenster hat dieselbe Stelle geändert. Ihre Fassung bleibt als „%1“ erhalten.</translation>
    </message>
    <message>
        <source>That file is a library or a backup, and would be lost. Choose another name.</source>
        <translation>Diese Datei ist eine Bibliothek oder eine Sicherung und ginge verloren. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>This is over the limit of %1 open fights.</source>
        <translation>Das überschreitet die Grenze von %1 offenen Kämpfen.</translation>
    </message>
    <message>
        <source>Nothing else can be played until this is saved, or dropped with Escape.</source>
        <translation>Es lässt sich nichts weiter spielen, bis dies gespeichert oder mit Esc verworfen ist.</translation>
    </message>
    <message>
        <source>Click another target, or press Escape.</source>
        <translation>Klicken Sie ein anderes Ziel an, oder drücken Sie Esc.</translation>
    </message>
    <message>
        <source>“%1” is closed. %2</source>
        <translation>„%1“ ist geschlossen. %2</translation>
    </message>
    <message>
        <source>The battle has changed since this action was worked out. Look at it, then try again.</source>
        <translation>Das Gefecht hat sich geändert, seit diese Aktion berechnet wurde. Sehen Sie nach und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The library is missing or empty, but it has a backup.</source>
        <translation>Die Bibliothek fehlt oder ist leer, aber es gibt eine Sicherung.</translation>
    </message>
    <message>
        <source>The file is read-only.</source>
        <translation>Die Datei ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>The tables in this file are not as Battlesheet makes them. It has been left as it is.</source>
        <translation>Die Tabellen in dieser Datei sind nicht so, wie Battlesheet sie anlegt. Sie wurde nicht verändert.</translation>
    </message>
    <message>
        <source>What is stored has been altered, and no longer fits its checksum.</source>
        <translation>Das Gespeicherte wurde verändert und passt nicht mehr zu seiner Prüfsumme.</translation>
    </message>
    <message>
        <source>fire</source>
        <comment>typed command</comment>
        <translation>feuer</translation>
    </message>
    <message>
        <source>charge</source>
        <comment>typed command</comment>
        <translation>angriff</translation>
    </message>
    <message>
        <source>melee</source>
        <comment>typed command</comment>
        <translation>nahkampf</translation>
    </message>
    <message>
        <source>bombard</source>
        <comment>typed command</comment>
        <translation>beschuss</translation>
    </message>
    <message>
        <source>volley</source>
        <comment>typed command</comment>
        <translation>salve</translation>
    </message>
    <message>
        <source>exchange</source>
        <comment>typed command</comment>
        <translation>wechsel</translation>
    </message>
    <message>
        <source>rally</source>
        <comment>typed command</comment>
        <translation>sammeln</translation>
    </message>
    <message>
        <source>hit</source>
        <comment>typed command</comment>
        <translation>treffer</translation>
    </message>
    <message>
        <source>lose</source>
        <comment>typed command</comment>
        <translation>verlust</translation>
    </message>
    <message>
        <source>move</source>
        <comment>typed command</comment>
        <translation>marsch</translation>
    </message>
    <message>
        <source>morale</source>
        <comment>typed command</comment>
        <translation>moral</translation>
    </message>
    <message>
        <source>close</source>
        <comment>typed command</comment>
        <translation>heran</translation>
    </message>
    <message>
        <source>regain</source>
        <comment>typed command</comment>
        <translation>ersatz</translation>
    </message>
    <message>
        <source>end</source>
        <comment>typed command</comment>
        <translation>ende</translation>
    </message>
    <message>
        <source>undo</source>
        <comment>typed command</comment>
        <translation>rückgängig</translation>
    </message>
    <message>
        <source>redo</source>
        <comment>typed command</comment>
        <translation>wiederholen</translation>
    </message>
    <message>
        <source>note</source>
        <comment>typed command</comment>
        <translation>notiz</translation>
    </message>
    <message>
        <source>officer</source>
        <comment>typed command</comment>
        <translation>offizier</translation>
    </message>
    <message>
        <source>reserve</source>
        <comment>typed command</comment>
        <translation>reserve</translation>
    </message>
    <message>
        <source>with</source>
        <comment>typed command</comment>
        <translation>mit</translation>
    </message>
    <message>
        <source>vs</source>
        <comment>typed command</comment>
        <translation>gegen</translation>
    </message>
    <message>
        <source>ball</source>
        <comment>typed command</comment>
        <translation>kugel</translation>
    </message>
    <message>
        <source>canister</source>
        <comment>typed command</comment>
        <translation>kartätsche</translation>
    </message>
    <message>
        <source>This throw is no test, so it needs a number.</source>
        <translation>Dieser Wurf ist kein Test und braucht eine Zahl.</translation>
    </message>
    <message>
        <source>A test at %1% cannot end that way.</source>
        <translation>Ein Test auf %1 % kann nicht so ausgehen.</translation>
    </message>
    <message>
        <source>%1 is on the charger’s side, and cannot give defensive fire.</source>
        <translation>%1 gehört zum Angreifer und kann kein Abwehrfeuer geben.</translation>
    </message>
    <message>
        <source>%1 is named twice for defensive fire.</source>
        <translation>%1 ist zweimal für das Abwehrfeuer genannt.</translation>
    </message>
    <message>
        <source>%1 moves</source>
        <translation>%1 zieht</translation>
    </message>
    <message>
        <source>%1’s control</source>
        <translation>Führung von %1</translation>
    </message>
    <message>
        <source>%1’s morale</source>
        <translation>Moral von %1</translation>
    </message>
    <message>
        <source>%1 + dice = %2</source>
        <translation>%1 + Wurf = %2</translation>
    </message>
    <message>
        <source>%1 + dice</source>
        <translation>%1 + Wurf</translation>
    </message>
    <message>
        <source>%1 or under</source>
        <translation>bis %1</translation>
    </message>
    <message>
        <source>%1 hits</source>
        <translation>%1 trifft</translation>
    </message>
    <message>
        <source>%1, after a tie</source>
        <translation>%1, nach Gleichstand</translation>
    </message>
    <message>
        <source>%1 to win</source>
        <translation>%1 um den Sieg</translation>
    </message>
    <message>
        <source>The higher total wins.</source>
        <translation>Die höhere Summe gewinnt.</translation>
    </message>
    <message>
        <source>%1 throws</source>
        <translation>%1 würfelt</translation>
    </message>
    <message>
        <source>no throw needed</source>
        <translation>kein Wurf nötig</translation>
    </message>
    <message>
        <source>the app throws</source>
        <translation>die App würfelt</translation>
    </message>
    <message>
        <source>%1’s box</source>
        <translation>Kästchen von %1</translation>
    </message>
    <message>
        <source>The loser’s Officer</source>
        <translation>Der Offizier des Verlierers</translation>
    </message>
    <message>
        <source>An Officer, if it fails</source>
        <translation>Ein Offizier, falls er misslingt</translation>
    </message>
    <message>
        <source>An Officer deserts</source>
        <translation>Ein Offizier läuft über</translation>
    </message>
    <message>
        <source>An Officer is lost</source>
        <translation>Ein Offizier geht verloren</translation>
    </message>
    <message>
        <source>Choose with the left and right arrow keys, then press Enter.</source>
        <translation>Wählen Sie mit den Pfeiltasten links und rechts, dann Eingabe.</translation>
    </message>
    <message>
        <source>%1 has fired already in this half-bound.</source>
        <translation>%1 hat in dieser Halbrunde schon gefeuert.</translation>
    </message>
    <message>
        <source>ready to finish</source>
        <translation>bereit zum Abschluss</translation>
    </message>
    <message>
        <source>%1: now %2, not %3.</source>
        <translation>%1: jetzt %2 statt %3.</translation>
    </message>
    <message>
        <source>%1: that choice has gone.</source>
        <translation>%1: Diese Wahl gibt es nicht mehr.</translation>
    </message>
    <message>
        <source>While this was open: %1</source>
        <translation>Während dies offen war: %1</translation>
    </message>
    <message>
        <source>Test to close</source>
        <translation>Test auf Angriff</translation>
    </message>
    <message>
        <source>“%1” is not a distance.</source>
        <translation>„%1“ ist keine Entfernung.</translation>
    </message>
    <message>
        <source>The umpire changes the options</source>
        <translation>Der Spielleiter ändert die Optionen</translation>
    </message>
    <message>
        <source>Still falling back, with no normal move: %1.</source>
        <translation>Weiter im Rückzug, ohne normalen Marsch: %1.</translation>
    </message>
    <message>
        <source>%1 is driven off by fire</source>
        <translation>%1 wird vom Feuer abgewiesen</translation>
    </message>
    <message>
        <source>%1 had fired already</source>
        <translation>%1 hatte schon gefeuert</translation>
    </message>
    <message>
        <source>morale passed</source>
        <translation>Moral bestanden</translation>
    </message>
    <message>
        <source>morale failed</source>
        <translation>Moral misslungen</translation>
    </message>
    <message>
        <source>control failed</source>
        <translation>Führung misslungen</translation>
    </message>
    <message>
        <source>threw %1 at %2</source>
        <translation>Wurf %1 auf %2</translation>
    </message>
    <message>
        <source>still falling back: %1</source>
        <translation>weiter im Rückzug: %1</translation>
    </message>
    <message>
        <source>only %1 for %2</source>
        <translation>nur %1 für %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 loses %n Set(s)</source>
        <translation>
            <numerusform>%1 verliert %n Pyramide</numerusform>
            <numerusform>%1 verliert %n Pyramiden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 loses %n box(es)</source>
        <translation>
            <numerusform>%1 verliert %n Kästchen</numerusform>
            <numerusform>%1 verliert %n Kästchen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is still falling back.</source>
        <translation>%1 weicht weiter zurück.</translation>
    </message>
    <message>
        <source>End the half-bound of %1?</source>
        <translation>Halbrunde von %1 beenden?</translation>
    </message>
    <message>
        <source>in this half-bound</source>
        <translation>in dieser Halbrunde</translation>
    </message>
    <message>
        <source>Units left</source>
        <translation>Einheiten übrig</translation>
    </message>
    <message numerus="yes">
        <source>%n fight(s) (is|are) still open.</source>
        <translation>
            <numerusform>%n Kampf ist noch offen.</numerusform>
            <numerusform>%n Kämpfe sind noch offen.</numerusform>
        </translation>
    </message>
    <message>
        <source>This decides the battle: %1.</source>
        <translation>Das entscheidet das Gefecht: %1.</translation>
    </message>
    <message>
        <source>%1 fires</source>
        <translation>%1 feuert</translation>
    </message>
    <message>
        <source>Serves the session to phones, until it is stopped.</source>
        <translation>Stellt die Partie für Handys bereit, bis der Befehl beendet wird.</translation>
    </message>
    <message>
        <source>The address to serve at, in place of 127.0.0.1.</source>
        <translation>Die Adresse des Servers, statt 127.0.0.1.</translation>
    </message>
    <message>
        <source>The port, in place of 8470. 0 takes any that is free.</source>
        <translation>Der Port, statt 8470. 0 nimmt einen freien.</translation>
    </message>
    <message>
        <source>Both sides throw their own dice.</source>
        <translation>Beide Seiten würfeln selbst.</translation>
    </message>
    <message>
        <source>Hides each side’s sheets from the other, from now on.</source>
        <translation>Verbirgt von nun an die Bögen jeder Seite vor der anderen.</translation>
    </message>
    <message>
        <source>Phones…</source>
        <translation>Handys…</translation>
    </message>
    <message>
        <source>Hidden sheets</source>
        <translation>Verdeckte Bögen</translation>
    </message>
    <message>
        <source>Each player can keep his sheets and throw his dice on his own phone, with nothing to install. The phones and this computer must be on one Wi-Fi network, or one phone’s hotspot. It needs no internet. Nothing is encrypted, so use a network that you trust.</source>
        <translation>Jeder Spieler kann seine Bögen und Würfe auf dem eigenen Handy führen, ohne etwas zu installieren. Die Handys und dieser Computer müssen im selben WLAN oder Hotspot sein. Internet ist nicht nötig. Nichts wird verschlüsselt, also nur ein vertrauenswürdiges Netz verwenden.</translation>
    </message>
    <message>
        <source>Remove this seat</source>
        <translation>Platz entfernen</translation>
    </message>
    <message>
        <source>Change the codes</source>
        <translation>Codes ändern</translation>
    </message>
    <message>
        <source>Phones</source>
        <translation>Handys</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netz</translation>
    </message>
    <message>
        <source>A side’s phones show of the enemy only what stands on the table.</source>
        <translation>Die Handys einer Seite zeigen vom Gegner nur, was auf dem Tisch steht.</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>Plätze</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>Handy</translation>
    </message>
    <message>
        <source>Phones that have joined keep their seats.</source>
        <translation>Beigetretene Handys behalten ihre Plätze.</translation>
    </message>
    <message>
        <source>This computer only</source>
        <translation>Nur dieser Computer</translation>
    </message>
    <message>
        <source>Stop serving phones</source>
        <translation>Handyzugang beenden</translation>
    </message>
    <message>
        <source>Serve phones</source>
        <translation>Handys zulassen</translation>
    </message>
    <message>
        <source>Scan your side’s picture, or go to %1 and type its code.</source>
        <translation>Den QR-Code der eigenen Seite scannen oder %1 öffnen und den Code eingeben.</translation>
    </message>
    <message>
        <source>To watch: %1</source>
        <translation>Zum Zuschauen: %1</translation>
    </message>
    <message>
        <source>watching</source>
        <translation>schaut zu</translation>
    </message>
    <message>
        <source>connected</source>
        <translation>verbunden</translation>
    </message>
    <message>
        <source>offline</source>
        <translation>getrennt</translation>
    </message>
    <message>
        <source>You have no action to undo.</source>
        <translation>Es gibt keine eigene Aktion zum Zurücknehmen.</translation>
    </message>
    <message>
        <source>The laptop could not save this, so it does not count. Tell the umpire.</source>
        <translation>Der Laptop konnte das nicht speichern, also zählt es nicht. Bitte dem Spielleiter sagen.</translation>
    </message>
    <message>
        <source>That is no longer there.</source>
        <translation>Das gibt es nicht mehr.</translation>
    </message>
    <message>
        <source>Too many wrong codes have been tried. Wait a few seconds.</source>
        <translation>Zu viele falsche Codes. Bitte einige Sekunden warten.</translation>
    </message>
    <message>
        <source>That is not one of this battle’s codes.</source>
        <translation>Das ist kein Code dieses Gefechts.</translation>
    </message>
    <message>
        <source>A name may have at most %1 characters.</source>
        <translation>Ein Name darf höchstens %1 Zeichen haben.</translation>
    </message>
    <message>
        <source>phone %1</source>
        <translation>Handy %1</translation>
    </message>
    <message>
        <source>All %1 seats are taken. The umpire can remove one.</source>
        <translation>Alle %1 Plätze sind besetzt. Der Spielleiter kann einen entfernen.</translation>
    </message>
    <message>
        <source>Phones cannot be served at %1, port %2: %3.</source>
        <translation>Handys können unter %1, Port %2, nicht bedient werden: %3.</translation>
    </message>
    <message>
        <source>failed to move</source>
        <translation>Marschtest misslungen</translation>
    </message>
    <message>
        <source>Choose my troops</source>
        <translation>Meine Verbände wählen</translation>
    </message>
    <message>
        <source>The enemy’s sheets are hidden.</source>
        <translation>Die Bögen des Gegners sind verdeckt.</translation>
    </message>
    <message>
        <source>The laptop did not answer. Look at the log before you try again.</source>
        <translation>Der Laptop hat nicht geantwortet. Vor einem neuen Versuch ins Protokoll sehen.</translation>
    </message>
    <message>
        <source>App throws</source>
        <translation>App würfelt</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>Choose a box on row %1.</source>
        <translation>Ein Kästchen in Reihe %1 wählen.</translation>
    </message>
    <message>
        <source>Gentlest</source>
        <translation>Mildestes</translation>
    </message>
    <message>
        <source>Cross these</source>
        <translation>Diese streichen</translation>
    </message>
    <message>
        <source>Where does he come from?</source>
        <translation>Woher kommt er?</translation>
    </message>
    <message>
        <source>Waiting for %1</source>
        <translation>Warten auf %1</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Früher</translation>
    </message>
    <message>
        <source>The half-bound has been ended.</source>
        <translation>Die Halbrunde ist beendet.</translation>
    </message>
    <message>
        <source>Bound %1: our half-bound</source>
        <translation>Runde %1: wir sind am Zug</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Zuschauer</translation>
    </message>
    <message>
        <source>Enemy: %1</source>
        <translation>Gegner: %1</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antworten</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>My units</source>
        <translation>Meine</translation>
    </message>
    <message>
        <source>Our side</source>
        <translation>Unsere Seite</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>No connection since %1</source>
        <translation>Keine Verbindung seit %1</translation>
    </message>
    <message>
        <source>Trying again. These sheets may be out of date.</source>
        <translation>Neuer Versuch läuft. Diese Bögen sind vielleicht veraltet.</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Verbinden…</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Beitreten</translation>
    </message>
    <message>
        <source>Join the battle</source>
        <translation>Dem Gefecht beitreten</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Your side’s code</source>
        <translation>Code der eigenen Seite</translation>
    </message>
    <message>
        <source>I am</source>
        <translation>Ich bin</translation>
    </message>
    <message>
        <source>My troops</source>
        <translation>Meine Verbände</translation>
    </message>
    <message>
        <source>We throw our own dice</source>
        <translation>Wir würfeln selbst</translation>
    </message>
    <message>
        <source>We choose our own boxes</source>
        <translation>Wir wählen unsere Kästchen</translation>
    </message>
    <message>
        <source>As in the rules</source>
        <translation>Wie in den Regeln</translation>
    </message>
    <message>
        <source>As the phone</source>
        <translation>Wie das Handy</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Lengths</source>
        <translation>Längen</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Erscheinungsbild</translation>
    </message>
    <message>
        <source>Join with another code</source>
        <translation>Mit anderem Code beitreten</translation>
    </message>
    <message>
        <source>%1 of %2 boxes crossed</source>
        <translation>%1 von %2 Kästchen gestrichen</translation>
    </message>
    <message>
        <source>Note, rename or move to another troop…</source>
        <translation>Notiz, Name oder Verband ändern…</translation>
    </message>
    <message>
        <source>Play by your own rules. Click a unit, and then mark what it has suffered.</source>
        <translation>Spielen Sie nach Ihren eigenen Regeln. Klicken Sie eine Einheit an und tragen Sie ein, was sie erlitten hat.</translation>
    </message>
    <message>
        <source>Note on its card</source>
        <translation>Notiz auf der Karte</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>Boxes
lost</source>
        <translation>Kästchen
verloren</translation>
    </message>
    <message>
        <source>Cannot shoot</source>
        <translation>Schießt nicht</translation>
    </message>
    <message>
        <source>Cannot attack</source>
        <translation>Greift nicht an</translation>
    </message>
    <message>
        <source>Tracks</source>
        <translation>Leisten</translation>
    </message>
    <message>
        <source>Name of a new track, such as Hits</source>
        <translation>Name einer neuen Leiste, etwa Treffer</translation>
    </message>
    <message>
        <source>Destroys when full</source>
        <translation>Vernichtet, wenn voll</translation>
    </message>
    <message>
        <source>Recovers</source>
        <translation>Erholung</translation>
    </message>
    <message>
        <source>Overflows into</source>
        <translation>Läuft über in</translation>
    </message>
    <message>
        <source>Values, such as 3, 2, 2, 1</source>
        <translation>Werte, etwa 3, 2, 2, 1</translation>
    </message>
    <message>
        <source>States</source>
        <translation>Zustände</translation>
    </message>
    <message>
        <source>Name of a new state, such as Shaken</source>
        <translation>Name eines neuen Zustands, etwa Erschüttert</translation>
    </message>
    <message>
        <source>At marked boxes</source>
        <translation>Ab Kästchen</translation>
    </message>
    <message>
        <source>Markers</source>
        <translation>Marker</translation>
    </message>
    <message>
        <source>Name of a new marker, such as Disordered</source>
        <translation>Name eines neuen Markers, etwa Ungeordnet</translation>
    </message>
    <message>
        <source>Goes on</source>
        <translation>Gilt für</translation>
    </message>
    <message>
        <source>Breaks</source>
        <translation>Bruchpunkte</translation>
    </message>
    <message>
        <source>What breaks</source>
        <translation>Was bricht</translation>
    </message>
    <message>
        <source>That are destroyed, or</source>
        <translation>Zählt, wenn vernichtet oder</translation>
    </message>
    <message>
        <source>Name of a new trait, such as Elite</source>
        <translation>Name einer neuen Eigenschaft, etwa Elite</translation>
    </message>
    <message>
        <source>Stats</source>
        <translation>Kennwerte</translation>
    </message>
    <message>
        <source>Name of a new stat, such as Saving throw</source>
        <translation>Name eines neuen Kennwerts, etwa Rettungswurf</translation>
    </message>
    <message>
        <source>Markers and breaks</source>
        <translation>Marker und Bruch</translation>
    </message>
    <message>
        <source>Traits and stats</source>
        <translation>Eigenschaften, Werte</translation>
    </message>
    <message>
        <source>New rule set</source>
        <translation>Neues Regelwerk</translation>
    </message>
    <message>
        <source>Club rules</source>
        <translation>Vereinsregeln</translation>
    </message>
    <message>
        <source>Tracks and markers</source>
        <translation>Leisten und Marker</translation>
    </message>
    <message>
        <source>cannot shoot</source>
        <translation>kann nicht schießen</translation>
    </message>
    <message>
        <source>cannot attack</source>
        <translation>kann nicht angreifen</translation>
    </message>
    <message>
        <source>destroys the unit when full</source>
        <translation>vernichtet die Einheit, wenn voll</translation>
    </message>
    <message>
        <source>overflows into %1</source>
        <translation>läuft über in %1</translation>
    </message>
    <message>
        <source>recovers %1 when its side’s half-bound ends</source>
        <translation>erholt sich um %1 am Ende der eigenen Halbrunde</translation>
    </message>
    <message>
        <source>the first open box gives the unit’s value</source>
        <translation>das erste freie Kästchen gibt den Wert der Einheit an</translation>
    </message>
    <message>
        <source>%1 at</source>
        <translation>%1 ab</translation>
    </message>
    <message>
        <source>A troop is broken while at least %1 of its units are out of action: %2.</source>
        <translation>Ein Verband ist gebrochen, solange mindestens %1 seiner Einheiten außer Gefecht sind: %2.</translation>
    </message>
    <message>
        <source>A side is beaten when a half-bound ends with at least %1 of its units out of action: %2.</source>
        <translation>Eine Seite ist geschlagen, wenn am Ende einer Halbrunde mindestens %1 ihrer Einheiten außer Gefecht sind: %2.</translation>
    </message>
    <message>
        <source>for a whole troop</source>
        <translation>für einen ganzen Verband</translation>
    </message>
    <message>
        <source>goes when its side’s half-bound ends</source>
        <translation>entfällt am Ende der eigenen Halbrunde</translation>
    </message>
    <message numerus="yes">
        <source>Broken, with %n unit(s) out of action</source>
        <translation>
            <numerusform>Gebrochen bei %n Einheit außer Gefecht</numerusform>
            <numerusform>Gebrochen bei %n Einheiten außer Gefecht</numerusform>
        </translation>
    </message>
    <message>
        <source>Beaten at %1: %2</source>
        <translation>Geschlagen bei %1: %2</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>Gebrochen</translation>
    </message>
    <message>
        <source>broken</source>
        <translation>gebrochen</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Leiste</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>Marker</translation>
    </message>
    <message>
        <source>Further hits</source>
        <translation>Weitere Treffer</translation>
    </message>
    <message>
        <source>The marker is set</source>
        <translation>Der Marker wird gesetzt</translation>
    </message>
    <message>
        <source>A unit’s card</source>
        <translation>Die Karte einer Einheit</translation>
    </message>
    <message>
        <source>Marks can overflow only into a later track, and “%1” is not one.</source>
        <translation>Kreuze können nur in eine spätere Leiste überlaufen, und „%1“ ist keine.</translation>
    </message>
    <message>
        <source>These rules have no state or marker “%1”.</source>
        <translation>Diese Regeln haben keinen Zustand oder Marker „%1“.</translation>
    </message>
    <message>
        <source>Traits, stat or track</source>
        <translation>Eigenschaften, Kennwert oder Leiste</translation>
    </message>
    <message>
        <source>These rules have no trait “%1”, so it is left out.</source>
        <translation>Diese Regeln haben keine Eigenschaft „%1“; sie wird weggelassen.</translation>
    </message>
    <message>
        <source>clear</source>
        <comment>typed command</comment>
        <translation>entferne</translation>
    </message>
    <message>
        <source>These rules have no track “%1”.</source>
        <translation>Diese Regeln haben keine Leiste „%1“.</translation>
    </message>
    <message>
        <source>These rules have no marker “%1”.</source>
        <translation>Diese Regeln haben keinen Marker „%1“.</translation>
    </message>
    <message>
        <source>These rules have no trait “%1”.</source>
        <translation>Diese Regeln haben keine Eigenschaft „%1“.</translation>
    </message>
    <message>
        <source>These rules have no stat “%1”.</source>
        <translation>Diese Regeln haben keinen Kennwert „%1“.</translation>
    </message>
    <message>
        <source>The track “%2” has no state “%1”.</source>
        <translation>Die Leiste „%2“ hat keinen Zustand „%1“.</translation>
    </message>
    <message>
        <source>%1 has no track “%2”.</source>
        <translation>%1 hat keine Leiste „%2“.</translation>
    </message>
    <message>
        <source>The track “%2” of %1 is full.</source>
        <translation>Die Leiste „%2“ von %1 ist voll.</translation>
    </message>
    <message>
        <source>The track “%2” of %1 has no mark to clear.</source>
        <translation>Auf der Leiste „%2“ von %1 ist nichts zu löschen.</translation>
    </message>
    <message>
        <source>%1 has the marker “%2” already.</source>
        <translation>%1 hat den Marker „%2“ schon.</translation>
    </message>
    <message>
        <source>%1 does not have the marker “%2”.</source>
        <translation>%1 hat den Marker „%2“ nicht.</translation>
    </message>
    <message>
        <source>The marker “%1” goes on a unit. Name a unit, and no troop.</source>
        <translation>Der Marker „%1“ gehört auf eine Einheit. Nennen Sie eine Einheit und keinen Verband.</translation>
    </message>
    <message>
        <source>The marker “%1” goes on a troop. Name a troop, and no unit.</source>
        <translation>Der Marker „%1“ gehört auf einen Verband. Nennen Sie einen Verband und keine Einheit.</translation>
    </message>
    <message>
        <source>%1 cannot shoot: %2.</source>
        <translation>%1 kann nicht schießen: %2.</translation>
    </message>
    <message>
        <source>%1 cannot attack: %2.</source>
        <translation>%1 kann nicht angreifen: %2.</translation>
    </message>
    <message>
        <source>%1 has no figures to count.</source>
        <translation>Bei %1 werden keine Figuren gezählt.</translation>
    </message>
    <message>
        <source>These traits take the sheet over the limit of %1 Sets.</source>
        <translation>Mit diesen Eigenschaften überschreitet der Bogen die Grenze von %1 Pyramiden.</translation>
    </message>
    <message numerus="yes">
        <source>%n of %1 units out of action</source>
        <translation>
            <numerusform>%n von %1 Einheiten außer Gefecht</numerusform>
            <numerusform>%n von %1 Einheiten außer Gefecht</numerusform>
        </translation>
    </message>
    <message>
        <source>Units out of action</source>
        <translation>Einheiten außer Gefecht</translation>
    </message>
    <message>
        <source>Hits of %1 on %2</source>
        <translation>Treffer von %1 auf %2</translation>
    </message>
    <message>
        <source>%1 is marked “%2”</source>
        <translation>%1 erhält den Marker „%2“</translation>
    </message>
    <message>
        <source>%1 is no longer “%2”</source>
        <translation>%1 verliert den Marker „%2“</translation>
    </message>
    <message>
        <source>The note on %1 is removed</source>
        <translation>Die Notiz zu %1 wird entfernt</translation>
    </message>
    <message>
        <source>Note on %1: %2</source>
        <translation>Notiz zu %1: %2</translation>
    </message>
    <message>
        <source>%1 is broken</source>
        <translation>%1 ist gebrochen</translation>
    </message>
    <message>
        <source>%1: boxes</source>
        <translation>%1: Kästchen</translation>
    </message>
    <message>
        <source>Which track or marker?</source>
        <translation>Welche Leiste oder welcher Marker?</translation>
    </message>
    <message>
        <source>No phone can reach “This computer only”. Join a Wi-Fi network or a hotspot, and choose it from the list.</source>
        <translation>„Nur dieser Computer“ ist für kein Handy erreichbar. Mit einem WLAN oder Hotspot verbinden und dieses Netz in der Liste wählen.</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>Rückgängig gemacht: %1</translation>
    </message>
    <message>
        <source>Of the sheets %1, these are read: %2. --sheet chooses others.</source>
        <translation>Von den Blättern %1 werden diese gelesen: %2. --sheet wählt andere.</translation>
    </message>
    <message>
        <source>Nothing is imported. The options --rules, --default-type, --type and --men-per-figure say what a list leaves open.</source>
        <translation>Nichts wurde importiert. Die Optionen --rules, --default-type, --type und --men-per-figure klären, was eine Liste offenlässt.</translation>
    </message>
    <message>
        <source>A sheet of the workbook to read. May be repeated.</source>
        <translation>Ein Blatt der Arbeitsmappe, das gelesen wird. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>The encoding of a text that is not UTF-8, such as windows-1250.</source>
        <translation>Die Kodierung eines Textes, der nicht in UTF-8 vorliegt, etwa windows-1250.</translation>
    </message>
    <message>
        <source>Attaches a photograph to a moment of the session.</source>
        <translation>Fügt einem Zeitpunkt der Partie ein Foto hinzu.</translation>
    </message>
    <message>
        <source>After this many actions, in place of the last.</source>
        <translation>Nach so vielen Aktionen statt nach der letzten.</translation>
    </message>
    <message>
        <source>The words beneath it.</source>
        <translation>Die Bildunterschrift.</translation>
    </message>
    <message>
        <source>Give a width and a height, such as 40x10, from %1 to %2.</source>
        <translation>Geben Sie Breite und Höhe an, etwa 40x10, von %1 bis %2.</translation>
    </message>
    <message>
        <source>“%1” does not begin with the id of a side, a troop or a unit, and “=”.</source>
        <translation>„%1“ beginnt nicht mit der Kennung einer Seite, eines Verbands oder einer Einheit und „=“.</translation>
    </message>
    <message>
        <source>The size of the cards: %1.</source>
        <translation>Die Größe der Karten: %1.</translation>
    </message>
    <message>
        <source>The size of the labels in millimetres, such as 40x10.</source>
        <translation>Die Größe der Etiketten in Millimetern, etwa 40x10.</translation>
    </message>
    <message>
        <source>A flag or photograph for the cards of a side, a troop or a unit.</source>
        <translation>Eine Flagge oder ein Foto für die Karten einer Seite, eines Verbands oder einer Einheit.</translation>
    </message>
    <message>
        <source>Puts no blank page between packs.</source>
        <translation>Fügt keine leere Seite zwischen den Mappen ein.</translation>
    </message>
    <message>
        <source>Who wrote it, in place of the name that is stored.</source>
        <translation>Der Verfasser, statt des gespeicherten Namens.</translation>
    </message>
    <message>
        <source>Its opening words, in place of those that are stored.</source>
        <translation>Die Einleitung, statt der gespeicherten.</translation>
    </message>
    <message>
        <source>Hide the advice</source>
        <translation>Hinweise ausblenden</translation>
    </message>
    <message>
        <source>Show the advice</source>
        <translation>Hinweise zeigen</translation>
    </message>
    <message>
        <source>Chain of command…</source>
        <translation>Gliederung…</translation>
    </message>
    <message>
        <source>&amp;Carry the survivors forward…</source>
        <translation>Überlebende ü&amp;bernehmen…</translation>
    </message>
    <message>
        <source>Carry the survivors forward</source>
        <translation>Überlebende übernehmen</translation>
    </message>
    <message>
        <source>Make the next scenario</source>
        <translation>Nächstes Szenario anlegen</translation>
    </message>
    <message>
        <source>The numbers are those that each unit begins the next battle with. Double-click one to change it.</source>
        <translation>Mit diesen Zahlen beginnt jede Einheit das nächste Gefecht. Ein Doppelklick ändert sie.</translation>
    </message>
    <message>
        <source>The battle has gone on, so the lines have been worked out again.</source>
        <translation>Das Gefecht ist weitergegangen, daher wurden die Zeilen neu berechnet.</translation>
    </message>
    <message>
        <source>Destroyed units re-form</source>
        <translation>Vernichtete Einheiten werden neu aufgestellt</translation>
    </message>
    <message>
        <source>Lost Officers are made up</source>
        <translation>Verlorene Offiziere werden ersetzt</translation>
    </message>
    <message>
        <source>Damage that stays</source>
        <translation>Bleibende Schäden</translation>
    </message>
    <message>
        <source>Lost figures that return</source>
        <translation>Zurückkehrende Figuren</translation>
    </message>
    <message>
        <source>Chain of command</source>
        <translation>Gliederung</translation>
    </message>
    <message>
        <source>Add a formation</source>
        <translation>Großverband hinzufügen</translation>
    </message>
    <message>
        <source>Army’s commander</source>
        <translation>Oberbefehlshaber</translation>
    </message>
    <message>
        <source>A formation, such as a division or a corps, groups troops and changes no rule. Afterwards, choose each troop’s formation and commander in the army’s list.</source>
        <translation>Ein Großverband, etwa eine Division oder ein Korps, fasst Verbände zusammen und ändert keine Regel. Wählen Sie danach in der Armeeliste für jeden Verband den Großverband und den Befehlshaber.</translation>
    </message>
    <message>
        <source>Formation</source>
        <translation>Großverband</translation>
    </message>
    <message>
        <source>Commander</source>
        <translation>Befehlshaber</translation>
    </message>
    <message>
        <source>Part of</source>
        <translation>Gehört zu</translation>
    </message>
    <message>
        <source>Import this sheet</source>
        <translation>Dieses Blatt importieren</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Written as</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>On the right is how each line is read. Click anything there to put it right.</source>
        <translation>Rechts steht, wie jede Zeile gelesen wird. Ein Klick auf eine Angabe korrigiert sie.</translation>
    </message>
    <message>
        <source>No sheet is chosen.</source>
        <translation>Kein Blatt ist gewählt.</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>Kräfte</translation>
    </message>
    <message>
        <source>&amp;Briefing and map…</source>
        <translation>&amp;Lage und Karte…</translation>
    </message>
    <message>
        <source>&amp;Late units</source>
        <translation>&amp;Verstärkungen</translation>
    </message>
    <message>
        <source>Change an &amp;arrival…</source>
        <translation>&amp;Ankunft ändern…</translation>
    </message>
    <message>
        <source>Bring on units &amp;from the library…</source>
        <translation>Einheiten aus der &amp;Bibliothek holen…</translation>
    </message>
    <message>
        <source>&amp;End the battle…</source>
        <translation>&amp;Gefecht beenden…</translation>
    </message>
    <message>
        <source>Briefing for all</source>
        <translation>Lage für alle</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>For %1 only</source>
        <translation>Nur für %1</translation>
    </message>
    <message>
        <source>Arrivals</source>
        <translation>Ankünfte</translation>
    </message>
    <message>
        <source>Still to come</source>
        <translation>Noch unterwegs</translation>
    </message>
    <message>
        <source>Comes on in bound</source>
        <translation>Kommt in Runde</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>Late units from the library</source>
        <translation>Verstärkungen aus der Bibliothek</translation>
    </message>
    <message>
        <source>There is none yet. Make or import one on the Armies page.</source>
        <translation>Es gibt noch keine. Erstellen oder importieren Sie eine auf der Seite Armeen.</translation>
    </message>
    <message>
        <source>End the battle</source>
        <translation>Gefecht beenden</translation>
    </message>
    <message>
        <source>How it ends</source>
        <translation>Wie es endet</translation>
    </message>
    <message>
        <source>Closing time: on points</source>
        <translation>Zeit ist um: nach Punkten</translation>
    </message>
    <message>
        <source>%1 concedes</source>
        <translation>%1 gibt auf</translation>
    </message>
    <message>
        <source>The umpire’s word: %1 wins</source>
        <translation>Spielleiter entscheidet: %1 gewinnt</translation>
    </message>
    <message>
        <source>The umpire’s word: a draw</source>
        <translation>Spielleiter entscheidet: unentschieden</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>For the report, if you wish</source>
        <translation>Für den Bericht, wenn Sie möchten</translation>
    </message>
    <message>
        <source>Copy for a spreadsheet</source>
        <translation>Für Tabellenkalkulation kopieren</translation>
    </message>
    <message>
        <source>Flags and photographs</source>
        <translation>Flaggen und Fotos</translation>
    </message>
    <message>
        <source>Choose a picture…</source>
        <translation>Bild wählen…</translation>
    </message>
    <message>
        <source>A card shows its unit’s picture, or else its troop’s, or else its side’s.</source>
        <translation>Eine Karte zeigt das Bild ihrer Einheit, sonst das ihres Verbands, sonst das ihrer Seite.</translation>
    </message>
    <message>
        <source>A pack for each player</source>
        <translation>Eine Mappe für jeden Spieler</translation>
    </message>
    <message>
        <source>For printing on both sides</source>
        <translation>Für beidseitigen Druck</translation>
    </message>
    <message>
        <source>Briefing and order of battle</source>
        <translation>Lage und Schlachtordnung</translation>
    </message>
    <message>
        <source>Rosters, a player a page</source>
        <translation>Truppenlisten, eine je Spieler</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Save in another format</source>
        <translation>In anderem Format speichern</translation>
    </message>
    <message>
        <source>Sending them to the printer…</source>
        <translation>Sie werden an den Drucker gesendet…</translation>
    </message>
    <message>
        <source>The printer did not take the pages: %1</source>
        <translation>Der Drucker hat die Seiten nicht angenommen: %1</translation>
    </message>
    <message>
        <source>Move to this moment</source>
        <translation>Zu diesem Zeitpunkt verschieben</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Bildunterschrift</translation>
    </message>
    <message>
        <source>Photographs</source>
        <translation>Fotos</translation>
    </message>
    <message>
        <source>Add photographs…</source>
        <translation>Fotos hinzufügen…</translation>
    </message>
    <message>
        <source>Photograph</source>
        <translation>Foto</translation>
    </message>
    <message>
        <source>No photograph had been taken by this moment.</source>
        <translation>Bis zu diesem Zeitpunkt gab es noch kein Foto.</translation>
    </message>
    <message>
        <source>Go to a moment, and add photographs of the table or drop them here. Players can also send them from their phones. They go into the report.</source>
        <translation>Gehen Sie zu einem Zeitpunkt und fügen Sie Fotos des Spieltischs hinzu oder ziehen Sie sie hierher. Spieler können sie auch vom Handy senden. Sie kommen in den Bericht.</translation>
    </message>
    <message>
        <source>Adding photographs…</source>
        <translation>Fotos werden hinzugefügt…</translation>
    </message>
    <message numerus="yes">
        <source>%n photograph(s) added.</source>
        <translation>
            <numerusform>%n Foto hinzugefügt.</numerusform>
            <numerusform>%n Fotos hinzugefügt.</numerusform>
        </translation>
    </message>
    <message>
        <source>The photograph has been moved.</source>
        <translation>Das Foto wurde verschoben.</translation>
    </message>
    <message>
        <source>The photograph has been removed.</source>
        <translation>Das Foto wurde entfernt.</translation>
    </message>
    <message>
        <source>left: %1</source>
        <translation>übrig: %1</translation>
    </message>
    <message>
        <source>Campaigns</source>
        <translation>Kampagnen</translation>
    </message>
    <message numerus="yes">
        <source>%n battle(s)</source>
        <translation>
            <numerusform>%n Gefecht</numerusform>
            <numerusform>%n Gefechte</numerusform>
        </translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>Als CSV exportieren…</translation>
    </message>
    <message>
        <source>After a battle, choose “Carry the survivors forward” in the File menu. The battles that follow each other then appear here.</source>
        <translation>Wählen Sie nach einem Gefecht im Menü Datei „Überlebende übernehmen“. Die aufeinanderfolgenden Gefechte erscheinen dann hier.</translation>
    </message>
    <message>
        <source>Double-click a battle to review it.</source>
        <translation>Ein Doppelklick öffnet ein Gefecht im Rückblick.</translation>
    </message>
    <message>
        <source>Open a row to see each battle.</source>
        <translation>Klappen Sie eine Zeile auf, um die einzelnen Gefechte zu sehen.</translation>
    </message>
    <message>
        <source>Write the report…</source>
        <translation>Bericht schreiben…</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Verfasser</translation>
    </message>
    <message>
        <source>A few words of your own, to open the report</source>
        <translation>Ein paar eigene Worte als Einleitung des Berichts</translation>
    </message>
    <message>
        <source>Introduction</source>
        <translation>Einleitung</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>Abschnitte</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Special rules</source>
        <translation>Sonderregeln</translation>
    </message>
    <message>
        <source>Choose a map picture…</source>
        <translation>Kartenbild wählen…</translation>
    </message>
    <message>
        <source>Remove the map</source>
        <translation>Karte entfernen</translation>
    </message>
    <message>
        <source>Add an objective</source>
        <translation>Missionsziel hinzufügen</translation>
    </message>
    <message>
        <source>Last bound</source>
        <translation>Letzte Runde</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>Missionsziel</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Held at the start by</source>
        <translation>Zu Beginn gehalten von</translation>
    </message>
    <message>
        <source>If no side is beaten by the end of the last bound, the side whose objectives are worth more points wins. If the points are level, the side that is further from its breaking point wins.</source>
        <translation>Ist am Ende der letzten Runde keine Seite geschlagen, gewinnt die Seite, deren Ziele mehr Punkte wert sind. Bei Gleichstand gewinnt die Seite, die weiter von ihrer Niederlage entfernt ist.</translation>
    </message>
    <message>
        <source>Objective %1</source>
        <translation>Missionsziel %1</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Niemand</translation>
    </message>
    <message>
        <source>The side on the left acts first.</source>
        <translation>Die linke Seite beginnt.</translation>
    </message>
    <message>
        <source>Briefing and map</source>
        <translation>Lage und Karte</translation>
    </message>
    <message>
        <source>Objectives and ending</source>
        <translation>Missionsziele und Ende</translation>
    </message>
    <message>
        <source>Briefing for this side only</source>
        <translation>Lage nur für diese Seite</translation>
    </message>
    <message>
        <source>Take an army from the library</source>
        <translation>Armee aus der Bibliothek holen</translation>
    </message>
    <message>
        <source>Copy this army to the library</source>
        <translation>Armee in die Bibliothek kopieren</translation>
    </message>
    <message>
        <source>“%1” is now on the Armies page.</source>
        <translation>„%1“ steht jetzt auf der Seite Armeen.</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>Szenarien</translation>
    </message>
    <message>
        <source>A scenario is a battle that is ready to play: two armies, with a briefing, a map, arrivals and objectives if you want them.

You need none for an ordinary game. To see what one can do, copy the sample Quatre Bras.</source>
        <translation>Ein Szenario ist ein spielbereites Gefecht: zwei Armeen, auf Wunsch mit Lage, Karte, Verstärkungen und Zielen.

Für ein gewöhnliches Spiel brauchen Sie keines. Das Beispiel Quatre Bras zeigt, was möglich ist.</translation>
    </message>
    <message>
        <source>New scenario</source>
        <translation>Neues Szenario</translation>
    </message>
    <message>
        <source>Copy a sample</source>
        <translation>Beispiel kopieren</translation>
    </message>
    <message>
        <source>It cannot be played yet. %1</source>
        <translation>Es ist noch nicht spielbar. %1</translation>
    </message>
    <message>
        <source>First side</source>
        <translation>Erste Seite</translation>
    </message>
    <message>
        <source>Importing a list</source>
        <translation>Eine Liste importieren</translation>
    </message>
    <message>
        <source>A historical battle, with a briefing, arrivals and objectives.</source>
        <translation>Eine historische Schlacht mit Lage, Verstärkungen und Zielen.</translation>
    </message>
    <message>
        <source>The bound in which it comes on. 1 is from the start.</source>
        <translation>Die Runde der Ankunft. 1 heißt von Anfang an.</translation>
    </message>
    <message>
        <source>The boxes that it has lost before the battle.</source>
        <translation>Die Kästchen, die sie schon vor dem Gefecht verloren hat.</translation>
    </message>
    <message>
        <source>Arrives</source>
        <translation>Ankunft</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Schaden</translation>
    </message>
    <message numerus="yes">
        <source>%n figure(s) lost</source>
        <translation>
            <numerusform>%n Figur verloren</numerusform>
            <numerusform>%n Figuren verloren</numerusform>
        </translation>
    </message>
    <message>
        <source>Takes part</source>
        <translation>Nimmt teil</translation>
    </message>
    <message>
        <source>At the end of this battle</source>
        <translation>Am Ende dieses Gefechts</translation>
    </message>
    <message>
        <source>Boxes crossed</source>
        <translation>Gestrichene Kästchen</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Überschrift</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>Gelesen als</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>Also</source>
        <translation>Außerdem</translation>
    </message>
    <message>
        <source>arrives in bound %1</source>
        <translation>kommt in Runde %1</translation>
    </message>
    <message>
        <source>As written</source>
        <translation>Wie geschrieben</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>Zu Beginn</translation>
    </message>
    <message>
        <source>It may have at most %1 characters.</source>
        <translation>Höchstens %1 Zeichen sind erlaubt.</translation>
    </message>
    <message>
        <source>That is not a photograph that the laptop can read.</source>
        <translation>Das ist kein Foto, das der Laptop lesen kann.</translation>
    </message>
    <message>
        <source>A session can hold at most %1 photographs.</source>
        <translation>Eine Partie kann höchstens %1 Fotos enthalten.</translation>
    </message>
    <message>
        <source>nobody</source>
        <translation>niemand</translation>
    </message>
    <message>
        <source>bound %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>Order of battle</source>
        <translation>Schlachtordnung</translation>
    </message>
    <message>
        <source>Commander: %1</source>
        <translation>Befehlshaber: %1</translation>
    </message>
    <message>
        <source>For both sides</source>
        <translation>Für beide Seiten</translation>
    </message>
    <message>
        <source>Play from your phone</source>
        <translation>Mit dem Handy spielen</translation>
    </message>
    <message>
        <source>Join the umpire’s Wi-Fi and scan this picture. Or go to %1 and type this code:</source>
        <translation>Mit dem WLAN des Spielleiters verbinden und dieses Bild scannen. Oder %1 aufrufen und diesen Code eingeben:</translation>
    </message>
    <message>
        <source>Briefing</source>
        <translation>Lage</translation>
    </message>
    <message>
        <source>How it is won</source>
        <translation>Siegbedingungen</translation>
    </message>
    <message>
        <source>If neither side is beaten by the end of bound %1, the side with more points wins. If the points are equal, the side that is further from its breaking point wins.</source>
        <translation>Ist am Ende von Runde %1 keine Seite geschlagen, gewinnt die Seite mit mehr Punkten. Bei Gleichstand gewinnt die Seite, die weiter von der Niederlage entfernt ist.</translation>
    </message>
    <message>
        <source>Poker sleeve</source>
        <translation>Pokerhülle</translation>
    </message>
    <message>
        <source>Bridge sleeve</source>
        <translation>Bridgehülle</translation>
    </message>
    <message>
        <source>Tarot sleeve</source>
        <translation>Tarothülle</translation>
    </message>
    <message>
        <source>Index card %1</source>
        <translation>Karteikarte %1</translation>
    </message>
    <message>
        <source>Ranks are shown as the firer sees them: rank 1 is nearest, and file 1 is at the right. Cross losses off the last rank, from its highest file number down.</source>
        <translation>Die Glieder stehen so, wie der Schütze sie sieht: Glied 1 ist am nächsten, Rotte 1 ist rechts. Verluste im letzten Glied abstreichen, von der höchsten Rottennummer abwärts.</translation>
    </message>
    <message>
        <source>This side is blank, so that the next pack starts on a new sheet.</source>
        <translation>Diese Seite bleibt leer, damit die nächste Mappe auf einem neuen Blatt beginnt.</translation>
    </message>
    <message>
        <source>Unit and stands</source>
        <translation>Einheit und Basen</translation>
    </message>
    <message>
        <source>ends after bound %1</source>
        <translation>endet nach Runde %1</translation>
    </message>
    <message>
        <source>Each Set lost takes %1 off morale.</source>
        <translation>Jede verlorene Pyramide senkt die Moral um %1.</translation>
    </message>
    <message>
        <source>A troop that fails its control test moves %1.</source>
        <translation>Ein Verband, dessen Führungstest misslingt, zieht nur %1.</translation>
    </message>
    <message>
        <source>Loss Number %1, rising to %2 as troops arrive</source>
        <translation>Verlustgrenze %1, mit Verstärkungen %2</translation>
    </message>
    <message>
        <source>fire</source>
        <translation>Feuer</translation>
    </message>
    <message>
        <source>dice</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>move</source>
        <translation>Marsch</translation>
    </message>
    <message>
        <source>figures</source>
        <translation>Figuren</translation>
    </message>
    <message>
        <source>firers</source>
        <translation>Schützen</translation>
    </message>
    <message>
        <source>a stand</source>
        <translation>je Base</translation>
    </message>
    <message>
        <source>melee</source>
        <translation>Nahkampf</translation>
    </message>
    <message>
        <source>score</source>
        <translation>Wertung</translation>
    </message>
    <message>
        <source>rows upward: %1</source>
        <translation>Reihen von unten: %1</translation>
    </message>
    <message>
        <source>“%1” is not a picture that can be used. Choose a PNG or a JPEG file.</source>
        <translation>„%1“ ist kein verwendbares Bild. Wählen Sie eine PNG- oder JPEG-Datei.</translation>
    </message>
    <message>
        <source>The picture “%1” is too large: %2 by %3 pixels, where the limit is %4 million.</source>
        <translation>Das Bild „%1“ ist zu groß: %2 mal %3 Pixel, erlaubt sind %4 Millionen.</translation>
    </message>
    <message>
        <source>The picture “%1” is damaged.</source>
        <translation>Das Bild „%1“ ist beschädigt.</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>due in bound %1</source>
        <translation>erwartet in Runde %1</translation>
    </message>
    <message>
        <source>began damaged</source>
        <translation>begann angeschlagen</translation>
    </message>
    <message>
        <source>Stands left</source>
        <translation>Basen übrig</translation>
    </message>
    <message>
        <source>Figures left</source>
        <translation>Figuren übrig</translation>
    </message>
    <message>
        <source>%1 marked</source>
        <translation>%1 markiert</translation>
    </message>
    <message>
        <source>Units not yet arrived</source>
        <translation>Noch nicht eingetroffene Einheiten</translation>
    </message>
    <message>
        <source>Played on %1</source>
        <translation>Gespielt am %1</translation>
    </message>
    <message>
        <source>Report by %1</source>
        <translation>Bericht von %1</translation>
    </message>
    <message>
        <source>Held by</source>
        <translation>Gehalten von</translation>
    </message>
    <message>
        <source>The orders for %1</source>
        <translation>Die Befehle für %1</translation>
    </message>
    <message>
        <source>Arriving: %1</source>
        <translation>Es kommen: %1</translation>
    </message>
    <message>
        <source>The scenario</source>
        <translation>Das Szenario</translation>
    </message>
    <message>
        <source>The story</source>
        <translation>Der Verlauf</translation>
    </message>
    <message>
        <source>Appendix: the full log</source>
        <translation>Anhang: das ganze Protokoll</translation>
    </message>
    <message>
        <source>Appendix: the charts’ numbers</source>
        <translation>Anhang: Zahlen der Diagramme</translation>
    </message>
    <message>
        <source>The first Set is lost.</source>
        <translation>Die erste Pyramide geht verloren.</translation>
    </message>
    <message>
        <source>First blood.</source>
        <translation>Das erste Blut fließt.</translation>
    </message>
    <message>
        <source>The heaviest blow falls on %1: %2.</source>
        <translation>Der schwerste Schlag trifft %1: %2.</translation>
    </message>
    <message>
        <source>Half-way to defeat for %1, with %2 out of action.</source>
        <translation>%1 ist auf halbem Weg zur Niederlage: %2 außer Gefecht.</translation>
    </message>
    <message>
        <source>held by %1</source>
        <translation>gehalten von %1</translation>
    </message>
    <message>
        <source>Copy as a picture</source>
        <translation>Als Bild kopieren</translation>
    </message>
    <message>
        <source>Save as a picture…</source>
        <translation>Als Bild speichern…</translation>
    </message>
    <message>
        <source>Copy the table</source>
        <translation>Tabelle kopieren</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Sieger</translation>
    </message>
    <message>
        <source>A troop usually has %1 to %2 units. %3 of these troops have more or fewer.</source>
        <translation>Ein Verband hat meist %1 bis %2 Einheiten. %3 dieser Verbände haben mehr oder weniger.</translation>
    </message>
    <message>
        <source>The encoding “%1” is not known on this computer. Save the file as UTF-8.</source>
        <translation>Die Kodierung „%1“ ist auf diesem Computer unbekannt. Bitte die Datei als UTF-8 speichern.</translation>
    </message>
    <message>
        <source>The text is not in the encoding “%1”.</source>
        <translation>Der Text hat nicht die Kodierung „%1“.</translation>
    </message>
    <message>
        <source>It is read as a heading, so “%1” is not used.</source>
        <translation>Sie wird als Überschrift gelesen, daher wird „%1“ nicht verwendet.</translation>
    </message>
    <message>
        <source>The battery gives no stands, and is read as one.</source>
        <translation>Die Batterie nennt keine Basen und wird als eine Base gelesen.</translation>
    </message>
    <message>
        <source>“%1” gives no number, and is read as one figure.</source>
        <translation>„%1“ nennt keine Anzahl und wird als eine Figur gelesen.</translation>
    </message>
    <message>
        <source>“%1” gives no stands, figures or men, so it is left out.</source>
        <translation>„%1“ nennt weder Basen noch Figuren oder Mann und wird weggelassen.</translation>
    </message>
    <message>
        <source>Formation number</source>
        <translation>Nummer des Großverbands</translation>
    </message>
    <message>
        <source>Troop arrives</source>
        <translation>Ankunft des Verbands</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Qualität</translation>
    </message>
    <message>
        <source>“%1” counts the unit&apos;s own officers, not a troop&apos;s Officers, and is only kept as a note.</source>
        <translation>„%1“ zählt die eigenen Offiziere der Einheit, nicht die eines Verbands, und bleibt nur als Notiz erhalten.</translation>
    </message>
    <message>
        <source>“%1” is a second strength on the line, and is only kept as a note. Give each unit a line of its own.</source>
        <translation>„%1“ ist eine zweite Stärke in der Zeile und bleibt nur als Notiz erhalten. Jede Einheit braucht eine eigene Zeile.</translation>
    </message>
    <message>
        <source>“%1” is read as one number.</source>
        <translation>„%1“ wird als eine Zahl gelesen.</translation>
    </message>
    <message>
        <source>The footnote mark “%1” is left out.</source>
        <translation>Das Fußnotenzeichen „%1“ wird weggelassen.</translation>
    </message>
    <message>
        <source>This is a document, which cannot be read. Open it, copy the list and paste it.</source>
        <translation>Dies ist ein Dokument, das nicht gelesen werden kann. Bitte öffnen, die Liste kopieren und einfügen.</translation>
    </message>
    <message>
        <source>This is a web page&apos;s HTML. Open it in a browser, copy the list and paste it.</source>
        <translation>Dies ist das HTML einer Webseite. Bitte im Browser öffnen, die Liste kopieren und einfügen.</translation>
    </message>
    <message>
        <source>Write each unit on a line of its own, with its stands, figures or men: “1st Foot - 4 bases light infantry”.</source>
        <translation>Jede Einheit steht in einer eigenen Zeile, mit ihren Basen, Figuren oder Mann: „Garde - 4 Basen leichte Infanterie“.</translation>
    </message>
    <message>
        <source>“%1” is struck out, and is left out.</source>
        <translation>„%1“ ist durchgestrichen und wird weggelassen.</translation>
    </message>
    <message>
        <source>The list is over the limit of %1 levels of headings.</source>
        <translation>Die Liste überschreitet die Grenze von %1 Überschriftenebenen.</translation>
    </message>
    <message>
        <source>A colour such as “%1” is not used. Write it as #rrggbb.</source>
        <translation>Eine Farbe wie „%1“ wird nicht verwendet. Bitte als #rrggbb schreiben.</translation>
    </message>
    <message>
        <source>The row is hidden in the workbook. It is read like the others.</source>
        <translation>Die Zeile ist in der Arbeitsmappe ausgeblendet. Sie wird wie die anderen gelesen.</translation>
    </message>
    <message>
        <source>The cell holds the spreadsheet&apos;s error %1.</source>
        <translation>Die Zelle enthält den Fehler %1 der Tabellenkalkulation.</translation>
    </message>
    <message>
        <source>The formula “%1” was saved without its value. Open the workbook in a spreadsheet program and save it again.</source>
        <translation>Die Formel „%1“ wurde ohne ihren Wert gespeichert. Bitte die Arbeitsmappe in einer Tabellenkalkulation öffnen und erneut speichern.</translation>
    </message>
    <message>
        <source>The spreadsheet has made a date or a time of this cell: “%1”. If you typed something like 1/5, type it again as text.</source>
        <translation>Die Tabellenkalkulation hat aus dieser Zelle ein Datum oder eine Uhrzeit gemacht: „%1“. Stand dort etwas wie 1/5, bitte erneut als Text eingeben.</translation>
    </message>
    <message>
        <source>The column “%1” counts each unit&apos;s own officers, not a troop&apos;s Officers, and is not used.</source>
        <translation>Die Spalte „%1“ zählt die eigenen Offiziere jeder Einheit, nicht die eines Verbands, und wird nicht verwendet.</translation>
    </message>
    <message>
        <source>The column “%1” is used only where no figures are given.</source>
        <translation>Die Spalte „%1“ wird nur verwendet, wo keine Figuren angegeben sind.</translation>
    </message>
    <message>
        <source>“%1” is not the number of a bound, and is only kept as a note.</source>
        <translation>„%1“ ist nicht die Nummer einer Runde und bleibt nur als Notiz erhalten.</translation>
    </message>
    <message>
        <source>Skipped, as it is the total of other units: “%1”.</source>
        <translation>Übersprungen, da Summe anderer Einheiten: „%1“.</translation>
    </message>
    <message>
        <source>It gives no type, and is read as “%1”.</source>
        <translation>Kein Typ angegeben; gelesen als „%1“.</translation>
    </message>
    <message numerus="yes">
        <source>This backup lacks %n photograph(s). Automatic backups keep theirs in the folder “photographs” beside them.</source>
        <translation>
            <numerusform>Dieser Sicherung fehlt %n Foto. Automatische Sicherungen haben ihre Fotos im Ordner „photographs“ daneben.</numerusform>
            <numerusform>Dieser Sicherung fehlen %n Fotos. Automatische Sicherungen haben ihre Fotos im Ordner „photographs“ daneben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Wins so far</source>
        <translation>Siege bisher</translation>
    </message>
    <message>
        <source>A photograph cannot come before the start of the battle.</source>
        <translation>Ein Foto kann nicht vor dem Beginn des Gefechts liegen.</translation>
    </message>
    <message>
        <source>The photograph at action %1 is too large, or is no picture.</source>
        <translation>Das Foto bei Aktion %1 ist zu groß oder kein Bild.</translation>
    </message>
    <message>
        <source>%1 is not on the table yet.</source>
        <translation>%1 ist noch nicht auf dem Tisch.</translation>
    </message>
    <message>
        <source>%1 has arrived already.</source>
        <translation>%1 ist schon eingetroffen.</translation>
    </message>
    <message>
        <source>Name either a unit or a troop.</source>
        <translation>Nennen Sie entweder eine Einheit oder einen Verband.</translation>
    </message>
    <message>
        <source>This side has no formation “%1”.</source>
        <translation>Diese Seite hat keinen Großverband „%1“.</translation>
    </message>
    <message>
        <source>The formation “%1” would be part of itself.</source>
        <translation>Der Großverband „%1“ wäre Teil seiner selbst.</translation>
    </message>
    <message>
        <source>There is no objective “%1”.</source>
        <translation>Es gibt kein Missionsziel „%1“.</translation>
    </message>
    <message>
        <source>That would not change who holds “%1”.</source>
        <translation>Das ändert nicht, wer „%1“ hält.</translation>
    </message>
    <message>
        <source>“%1” cannot begin the battle with every Set lost.</source>
        <translation>„%1“ kann das Gefecht nicht ohne eine einzige Pyramide beginnen.</translation>
    </message>
    <message>
        <source>The battle has a result already.</source>
        <translation>Das Gefecht hat schon ein Ergebnis.</translation>
    </message>
    <message>
        <source>A concession needs a side as its winner.</source>
        <translation>Bei einer Aufgabe muss eine Seite gewinnen.</translation>
    </message>
    <message>
        <source>still to come</source>
        <translation>noch unterwegs</translation>
    </message>
    <message>
        <source>Bound %1 of %2: %3 to act</source>
        <translation>Runde %1 von %2: %3 am Zug</translation>
    </message>
    <message>
        <source>%1 begins the battle broken, and is beaten unless it recovers at once.</source>
        <translation>%1 beginnt das Gefecht gebrochen und ist geschlagen, wenn es sich nicht sofort erholt.</translation>
    </message>
    <message>
        <source>%1 is now due in bound %2</source>
        <translation>%1 kommt jetzt in Runde %2</translation>
    </message>
    <message>
        <source>The umpire brings on %1</source>
        <translation>Der Spielleiter bringt %1 ins Spiel</translation>
    </message>
    <message>
        <source>%1 takes “%2”</source>
        <translation>%1 nimmt „%2“</translation>
    </message>
    <message>
        <source>Nobody holds “%1”</source>
        <translation>Niemand hält „%1“</translation>
    </message>
    <message>
        <source>The battle ends</source>
        <translation>Das Gefecht endet</translation>
    </message>
    <message>
        <source>%1 arrives: put it on the table.</source>
        <translation>%1 trifft ein: auf den Tisch stellen.</translation>
    </message>
    <message>
        <source>Reinforcements</source>
        <translation>Verstärkungen</translation>
    </message>
    <message>
        <source>%1 has no unit left.</source>
        <translation>%1 hat keine Einheit mehr.</translation>
    </message>
    <message>
        <source>%1 has reached its Loss Number of %2.</source>
        <translation>%1 hat die Verlustgrenze von %2 erreicht.</translation>
    </message>
    <message>
        <source>%1 is beaten.</source>
        <translation>%1 ist geschlagen.</translation>
    </message>
    <message>
        <source>The sides are level on points and on losses.</source>
        <translation>Die Seiten liegen nach Punkten und Verlusten gleichauf.</translation>
    </message>
    <message>
        <source>%1 leads on points, %2 to %3.</source>
        <translation>%1 führt nach Punkten, %2 zu %3.</translation>
    </message>
    <message>
        <source>Neither leads on points, and %1 is further from its breaking point.</source>
        <translation>Keiner führt nach Punkten, und %1 ist weiter von der Niederlage entfernt.</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n Punkt</numerusform>
            <numerusform>%n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>The battle ends after bound %1.</source>
        <translation>Das Gefecht endet nach Runde %1.</translation>
    </message>
    <message>
        <source>held by nobody</source>
        <translation>von niemandem gehalten</translation>
    </message>
    <message>
        <source>on points after the last bound</source>
        <translation>nach Punkten am Ende der letzten Runde</translation>
    </message>
    <message>
        <source>on points at closing time</source>
        <translation>nach Punkten bei Zeitablauf</translation>
    </message>
    <message>
        <source>by concession</source>
        <translation>durch Aufgabe</translation>
    </message>
    <message>
        <source>by the umpire’s word</source>
        <translation>nach Entscheidung des Spielleiters</translation>
    </message>
    <message>
        <source>by losses</source>
        <translation>durch Verluste</translation>
    </message>
    <message>
        <source>The last bound has ended.</source>
        <translation>Die letzte Runde ist zu Ende.</translation>
    </message>
    <message>
        <source>Time was called.</source>
        <translation>Die Zeit ist um.</translation>
    </message>
    <message>
        <source>%1 concedes.</source>
        <translation>%1 gibt auf.</translation>
    </message>
    <message>
        <source>The umpire has decided.</source>
        <translation>Der Spielleiter hat entschieden.</translation>
    </message>
    <message>
        <source>This is the last bound. See that the objectives are up to date.</source>
        <translation>Dies ist die letzte Runde. Prüfen Sie, wer die Missionsziele hält.</translation>
    </message>
    <message>
        <source>Due to arrive next: %1.</source>
        <translation>Als Nächstes kommen: %1.</translation>
    </message>
    <message>
        <source>Briefing and objectives</source>
        <translation>Lage und Ziele</translation>
    </message>
    <message>
        <source>The photograph has been added.</source>
        <translation>Das Foto wurde hinzugefügt.</translation>
    </message>
    <message>
        <source>The briefing is in the Battle menu.</source>
        <translation>Die Lage finden Sie im Menü Gefecht.</translation>
    </message>
    <message>
        <source>Your first game</source>
        <translation>Ihr erstes Spiel</translation>
    </message>
    <message>
        <source>Windows and macOS</source>
        <translation>Windows und macOS</translation>
    </message>
    <message>
        <source>Escape closes. A double click leaves full screen.</source>
        <translation>Esc schließt. Ein Doppelklick verlässt das Vollbild.</translation>
    </message>
    <message>
        <source>The file cannot be moved or replaced. Close any other window or program that has it open.</source>
        <translation>Die Datei lässt sich nicht verschieben oder ersetzen. Schließen Sie jedes andere Fenster oder Programm, das sie geöffnet hat.</translation>
    </message>
    <message>
        <source>To restore the newest backup, run: %1</source>
        <comment>battlesheet-cli restore </comment>
        <translation>So stellen Sie die neueste Sicherung wieder her: %1</translation>
    </message>
    <message>
        <source>Only an army builder’s own file can be made into a rule set.</source>
        <translation>Nur aus der eigenen Datei eines Armeeplaners lässt sich ein Regelwerk machen.</translation>
    </message>
    <message>
        <source>These units are for a rule set made from the file. --rules-out writes it.</source>
        <translation>Diese Einheiten gehören zu einem Regelwerk, das aus der Datei entsteht. --rules-out schreibt es.</translation>
    </message>
    <message>
        <source>Nothing is imported.</source>
        <translation>Nichts wurde importiert.</translation>
    </message>
    <message>
        <source>Say which with %1.</source>
        <translation>Geben Sie es mit %1 an.</translation>
    </message>
    <message>
        <source>Or name the one that it has, as in %1.</source>
        <translation>Oder nennen Sie seine Kodierung, etwa mit %1.</translation>
    </message>
    <message>
        <source>Reads a list, a table or an army builder’s file, and prints the sides for a scenario.</source>
        <translation>Liest eine Liste, eine Tabelle oder die Datei eines Armeeplaners und gibt die Seiten für ein Szenario aus.</translation>
    </message>
    <message>
        <source>Writes a rule set made from an army builder’s file, or adds to the one that is there.</source>
        <translation>Schreibt ein Regelwerk aus der Datei eines Armeeplaners oder ergänzt das vorhandene.</translation>
    </message>
    <message>
        <source>What a list’s bare numbers are: %1.</source>
        <translation>Was die bloßen Zahlen einer Liste bedeuten: %1.</translation>
    </message>
    <message>
        <source>The samples are %1.</source>
        <translation>Die Beispiele heißen %1.</translation>
    </message>
    <message>
        <source>Starts a session from a file, or a sample such as river-crossing, and prints its id.</source>
        <translation>Beginnt eine Partie aus einer Datei oder einem Beispiel wie river-crossing und gibt ihre Kennung aus.</translation>
    </message>
    <message>
        <source>Drop a file from your army builder or a spreadsheet here. Or copy your order of battle and paste it, or start a new army.

A table needs columns such as Troop, Unit, Type and Stands. A list has lines such as “17e Ligne - 4 bases medium infantry”.</source>
        <translation>Ziehen Sie eine Datei aus Ihrem Armeeplaner oder eine Tabelle hierher. Oder kopieren Sie Ihre Schlachtordnung und fügen Sie sie ein, oder beginnen Sie eine neue Armee.

Eine Tabelle braucht Spalten wie Verband, Einheit, Typ und Basen. Eine Liste hat Zeilen wie „17e Ligne - 4 Basen mittlere Infanterie“.</translation>
    </message>
    <message>
        <source>Which of these reads rightly?</source>
        <translation>Welche Zeile wird richtig angezeigt?</translation>
    </message>
    <message>
        <source>What are the numbers that have no word?</source>
        <translation>Was bedeuten die Zahlen ohne Bezeichnung?</translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>Neu: %1</translation>
    </message>
    <message>
        <source>This text is not UTF-8. Choose the encoding in which it reads rightly.</source>
        <translation>Dieser Text ist nicht in UTF-8. Wählen Sie die Kodierung, in der er richtig angezeigt wird.</translation>
    </message>
    <message>
        <source>Who plays what…</source>
        <translation>Wer spielt was…</translation>
    </message>
    <message>
        <source>Note, rename, move or change its stats…</source>
        <translation>Notiz, Name, Verband oder Kennwerte ändern…</translation>
    </message>
    <message>
        <source>The enemy that gets the credit for what you now mark on this unit.</source>
        <translation>Der Feind, dem angerechnet wird, was Sie jetzt bei dieser Einheit markieren.</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Ergänzen…</translation>
    </message>
    <message>
        <source>Until the blows are thrown, each side can add supports, modifiers and defensive fire.</source>
        <translation>Bis die Schläge gewürfelt sind, kann jede Seite Unterstützung, Modifikatoren und Abwehrfeuer ergänzen.</translation>
    </message>
    <message>
        <source>Someone else has just answered that. Look at it, and change it if it is wrong.</source>
        <translation>Das hat gerade jemand anderes beantwortet. Bitte prüfen und ändern, falls es falsch ist.</translation>
    </message>
    <message>
        <source>Ctrl+click a unit to name it as support. A plain click puts this aside.</source>
        <translation>Strg+Klick nennt eine Einheit als Unterstützung. Ein einfacher Klick stellt dies zurück.</translation>
    </message>
    <message>
        <source>Opens it again. This result stands until the new one is complete.</source>
        <translation>Öffnet es wieder. Dieses Ergebnis gilt, bis das neue vollständig ist.</translation>
    </message>
    <message>
        <source>Procedures</source>
        <translation>Abläufe</translation>
    </message>
    <message>
        <source>Procedure</source>
        <translation>Ablauf</translation>
    </message>
    <message>
        <source>Harm so far</source>
        <translation>Bisheriger Schaden</translation>
    </message>
    <message>
        <source>Harm and destruction</source>
        <translation>Schaden und Vernichtung</translation>
    </message>
    <message>
        <source>This half-bound</source>
        <translation>Diese Halbrunde</translation>
    </message>
    <message>
        <source>Another program is serving this battle to phones. Stop it first.</source>
        <translation>Ein anderes Programm stellt dieses Gefecht für Handys bereit. Bitte zuerst beenden.</translation>
    </message>
    <message>
        <source>No phone is connected. See that the phones are on this Wi-Fi, and switch off their mobile data: Android keeps to it when a Wi-Fi has no internet. On Windows, allow Battlesheet through the firewall for public networks too. A guest network often keeps its guests apart: if so, put this computer on a phone’s hotspot.</source>
        <translation>Kein Handy ist verbunden. Die Handys müssen in diesem WLAN sein, mit ausgeschalteten mobilen Daten: Android bleibt bei diesen, wenn ein WLAN kein Internet hat. Unter Windows muss die Firewall Battlesheet auch in öffentlichen Netzwerken zulassen. Ein Gastnetz trennt oft seine Gäste: Dann diesen Computer mit dem Hotspot eines Handys verbinden.</translation>
    </message>
    <message>
        <source>silent for %1 min</source>
        <translation>seit %1 Min. still</translation>
    </message>
    <message>
        <source>done</source>
        <translation>fertig</translation>
    </message>
    <message>
        <source>No phone is waited for.</source>
        <translation>Es wird auf kein Handy gewartet.</translation>
    </message>
    <message>
        <source>Not done yet: %1</source>
        <translation>Noch nicht fertig: %1</translation>
    </message>
    <message>
        <source>all of %1</source>
        <translation>ganz %1</translation>
    </message>
    <message>
        <source>Who plays what</source>
        <translation>Wer spielt was</translation>
    </message>
    <message>
        <source>Print their packs…</source>
        <translation>Spielermappen drucken…</translation>
    </message>
    <message>
        <source>Click beside a side, a troop or a unit, and type who plays it tonight. The armies in the library stay as they are.</source>
        <translation>Neben eine Seite, einen Verband oder eine Einheit klicken und eintragen, wer sie heute spielt. Die Armeen in der Bibliothek bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>none: at the laptop</source>
        <translation>keines: am Laptop</translation>
    </message>
    <message>
        <source>Bounds ended on paper</source>
        <translation>Auf Papier beendete Runden</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>entfernt</translation>
    </message>
    <message>
        <source>This photograph is damaged or missing, and no backup has it. Add its file again to mend it.</source>
        <translation>Dieses Foto ist beschädigt oder fehlt, und keine Sicherung enthält es. Fügen Sie seine Datei erneut hinzu.</translation>
    </message>
    <message>
        <source>My words still hold</source>
        <translation>Mein Text gilt weiter</translation>
    </message>
    <message>
        <source>Back to the app’s words</source>
        <translation>Zurück zum Text der App</translation>
    </message>
    <message>
        <source>Chapter</source>
        <translation>Kapitel</translation>
    </message>
    <message>
        <source>The first draft is the app’s. Type over any chapter.</source>
        <translation>Der Entwurf stammt von der App. Überschreiben Sie jedes Kapitel nach Belieben.</translation>
    </message>
    <message>
        <source>The app now says: %1</source>
        <translation>Die App schreibt jetzt: %1</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Counts as harm</source>
        <translation>Zählt als Schaden</translation>
    </message>
    <message>
        <source>Goes</source>
        <translation>Entfällt</translation>
    </message>
    <message>
        <source>by hand</source>
        <translation>von Hand</translation>
    </message>
    <message>
        <source>after its half-bound</source>
        <translation>nach seiner Halbrunde</translation>
    </message>
    <message>
        <source>after the bound</source>
        <translation>nach der Runde</translation>
    </message>
    <message>
        <source>One only of the group</source>
        <translation>Nur einer der Gruppe</translation>
    </message>
    <message>
        <source>At per cent</source>
        <translation>Bei Prozent</translation>
    </message>
    <message>
        <source>Or at a count</source>
        <translation>Oder bei Anzahl</translation>
    </message>
    <message>
        <source>Of its</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Types not counted</source>
        <translation>Nicht gezählte Typen</translation>
    </message>
    <message>
        <source>Belongs to</source>
        <translation>Gehört zu</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>Waffe</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Zähler</translation>
    </message>
    <message>
        <source>Name of a new counter, such as Damage</source>
        <translation>Name eines neuen Zählers, etwa Schaden</translation>
    </message>
    <message>
        <source>Starts at</source>
        <translation>Beginnt bei</translation>
    </message>
    <message>
        <source>Least</source>
        <translation>Mindestens</translation>
    </message>
    <message>
        <source>Most</source>
        <translation>Höchstens</translation>
    </message>
    <message>
        <source>Starts afresh each bound</source>
        <translation>Beginnt jede Runde neu</translation>
    </message>
    <message>
        <source>Scores points</source>
        <translation>Bringt Punkte</translation>
    </message>
    <message>
        <source>Your own rules text</source>
        <translation>Ihr eigener Regeltext</translation>
    </message>
    <message>
        <source>It goes on the quick reference and the phones. Begin a heading with #, and an item with -.</source>
        <translation>Er steht in den Kurzregeln und auf den Handys. Eine Überschrift beginnt mit #, ein Listenpunkt mit -.</translation>
    </message>
    <message>
        <source>Weapons</source>
        <translation>Waffen</translation>
    </message>
    <message>
        <source>Name of a new weapon</source>
        <translation>Name einer neuen Waffe</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>Fähigkeiten</translation>
    </message>
    <message>
        <source>Name of a new ability</source>
        <translation>Name einer neuen Fähigkeit</translation>
    </message>
    <message>
        <source>Paste from a spreadsheet</source>
        <translation>Aus einer Tabelle einfügen</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>New from a pattern</source>
        <translation>Neu aus einem Muster</translation>
    </message>
    <message>
        <source>With no steps</source>
        <translation>Ohne Schritte</translation>
    </message>
    <message>
        <source>Ask the table</source>
        <translation>Am Tisch erfragen</translation>
    </message>
    <message>
        <source>Something to ask, such as Cover</source>
        <translation>Etwas zu erfragen, etwa Deckung</translation>
    </message>
    <message>
        <source>In formulas</source>
        <translation>In Formeln</translation>
    </message>
    <message>
        <source>Most (0 for a tick)</source>
        <translation>Höchstens (0 für ein Häkchen)</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>A choice for it, such as Flank</source>
        <translation>Eine Wahl dafür, etwa Flanke</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Only if</source>
        <translation>Nur wenn</translation>
    </message>
    <message>
        <source>always</source>
        <translation>immer</translation>
    </message>
    <message>
        <source>with no target</source>
        <translation>ohne Ziel</translation>
    </message>
    <message>
        <source>at an enemy</source>
        <translation>auf einen Feind</translation>
    </message>
    <message>
        <source>on a friend</source>
        <translation>auf einen Freund</translation>
    </message>
    <message>
        <source>never forbidden</source>
        <translation>nie verboten</translation>
    </message>
    <message>
        <source>as shooting</source>
        <translation>als Schießen</translation>
    </message>
    <message>
        <source>as an attack</source>
        <translation>als Angriff</translation>
    </message>
    <message>
        <source>Has a button</source>
        <translation>Hat eine Schaltfläche</translation>
    </message>
    <message>
        <source>Names a weapon</source>
        <translation>Nennt eine Waffe</translation>
    </message>
    <message>
        <source>or else say</source>
        <translation>sonst Meldung</translation>
    </message>
    <message>
        <source>Describe your own shooting, melee and tests here. The app then asks for each throw, marks the sheets and gives the odds.</source>
        <translation>Beschreiben Sie hier Ihr eigenes Schießen, Ihren Nahkampf und Ihre Tests. Die App fragt dann jeden Wurf ab, markiert die Bögen und nennt die Chancen.</translation>
    </message>
    <message>
        <source>Throw it once</source>
        <translation>Einmal würfeln</translation>
    </message>
    <message>
        <source>Every type against every type</source>
        <translation>Jeder Typ gegen jeden</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Ausprobieren</translation>
    </message>
    <message>
        <source>On the quick reference</source>
        <translation>In den Kurzregeln</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Zugfolge</translation>
    </message>
    <message>
        <source>Each side has its half-bound</source>
        <translation>Jede Seite hat ihre Halbrunde</translation>
    </message>
    <message>
        <source>Both sides act throughout a bound</source>
        <translation>Beide Seiten handeln die ganze Runde</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Regeltext</translation>
    </message>
    <message>
        <source>Each side scores the points value of the enemy units that it destroys</source>
        <translation>Jede Seite erhält den Punktwert der feindlichen Einheiten, die sie vernichtet</translation>
    </message>
    <message>
        <source>Start the battle</source>
        <translation>Gefecht beginnen</translation>
    </message>
    <message>
        <source>Something that you have typed is not saved.</source>
        <translation>Etwas, das Sie eingegeben haben, ist nicht gespeichert.</translation>
    </message>
    <message>
        <source>Your own game, step by step</source>
        <translation>Ihr eigenes Spiel, Schritt für Schritt</translation>
    </message>
    <message>
        <source>Each row acts on each column. The percentage is the chance of that result.</source>
        <translation>Jede Zeile handelt gegen jede Spalte. Der Prozentwert ist die Chance auf dieses Ergebnis.</translation>
    </message>
    <message>
        <source>The chance of each result, for each type.</source>
        <translation>Die Chance auf jedes Ergebnis, für jeden Typ.</translation>
    </message>
    <message>
        <source>Harm</source>
        <translation>Schaden</translation>
    </message>
    <message>
        <source>Each row acts on each column. The number is the harm that the target can expect. Beneath: the chance that it is destroyed, and that the unit is.</source>
        <translation>Jede Zeile handelt gegen jede Spalte. Die Zahl ist der Schaden, den das Ziel erwarten kann. Darunter: die Chance, dass es vernichtet wird, und dass die Einheit es wird.</translation>
    </message>
    <message>
        <source>Each row acts on each column: the chance that the target is destroyed, and beneath it that the unit is.</source>
        <translation>Jede Zeile handelt gegen jede Spalte: die Chance, dass das Ziel vernichtet wird, und darunter, dass die Einheit es wird.</translation>
    </message>
    <message>
        <source>“%1” is none of these: %2.</source>
        <translation>„%1“ ist keines davon: %2.</translation>
    </message>
    <message>
        <source>Copy a row of headings and a row for each type, with the names in the first column.</source>
        <translation>Kopieren Sie eine Zeile mit Überschriften und eine Zeile je Typ, mit den Namen in der ersten Spalte.</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>Würfeln</translation>
    </message>
    <message>
        <source>the last</source>
        <translation>das letzte</translation>
    </message>
    <message>
        <source>This phone has no seat in this battle. Scan your side’s code, or type it.</source>
        <translation>Dieses Handy hat in diesem Gefecht keinen Platz. Den Code der eigenen Seite scannen oder eintippen.</translation>
    </message>
    <message>
        <source>Another battle has begun.</source>
        <translation>Ein anderes Gefecht hat begonnen.</translation>
    </message>
    <message>
        <source>To share a phone, sheets must be open and the code must be the other side’s.</source>
        <translation>Ein Handy lässt sich nur bei offenen Bögen und mit dem Code der anderen Seite teilen.</translation>
    </message>
    <message>
        <source>A battle is being played.</source>
        <translation>Ein Gefecht läuft.</translation>
    </message>
    <message>
        <source>Abilities that several units have</source>
        <translation>Fähigkeiten mehrerer Einheiten</translation>
    </message>
    <message>
        <source>as of bound %1, action %2</source>
        <translation>Stand: Runde %1, Aktion %2</translation>
    </message>
    <message>
        <source>A bound</source>
        <translation>Eine Runde</translation>
    </message>
    <message>
        <source>A side is beaten when a bound ends with all its units destroyed.</source>
        <translation>Eine Seite ist geschlagen, wenn am Ende einer Runde alle ihre Einheiten vernichtet sind.</translation>
    </message>
    <message>
        <source>A battery takes no test to bombard, and fires in no other way.</source>
        <translation>Eine Batterie beschießt ohne Test und feuert auf keine andere Art.</translation>
    </message>
    <message>
        <source>Fallen figures also cross boxes, from the lowest row of the first Set: the same share of the sheet as of the unit, rounded down.</source>
        <translation>Gefallene Figuren streichen auch Kästchen, ab der untersten Reihe der ersten Pyramide: denselben Anteil des Bogens wie der Einheit, abgerundet.</translation>
    </message>
    <message>
        <source>Points lost</source>
        <translation>Verlorene Punkte</translation>
    </message>
    <message>
        <source>Broken, with %1 lost</source>
        <translation>Gebrochen bei Verlust von %1</translation>
    </message>
    <message>
        <source>Where it was lost</source>
        <translation>Wo die Verluste entstanden</translation>
    </message>
    <message>
        <source>%1, by bound</source>
        <translation>%1 je Runde</translation>
    </message>
    <message>
        <source>%1 brought on %2.</source>
        <translation>Verstärkung für %1: %2.</translation>
    </message>
    <message>
        <source>Each side lost %1.</source>
        <translation>Jede Seite verlor %1.</translation>
    </message>
    <message>
        <source>The fighting cost %1 %2, and %3 %4.</source>
        <translation>Der Kampf kostete %1 %2 und %3 %4.</translation>
    </message>
    <message>
        <source>%1 lost %2, and %3 nothing.</source>
        <translation>Der Kampf kostete %1 %2 und %3 nichts.</translation>
    </message>
    <message>
        <source>%1 lost %2, and %3 only %4.</source>
        <translation>Der Kampf kostete %1 %2 und %3 nur %4.</translation>
    </message>
    <message>
        <source>Of those %3, %2 fell on %1.</source>
        <translation>Von diesen %3 entfielen %2 auf %1.</translation>
    </message>
    <message>
        <source>%1 and %2 destroyed each other.</source>
        <translation>%1 und %2 vernichteten einander.</translation>
    </message>
    <message>
        <source>%1 left %2 “%3”.</source>
        <translation>Ein Schlag von %1 brachte %2 in den Zustand „%3“.</translation>
    </message>
    <message>
        <source>%1 took %2 from %3.</source>
        <translation>Der Angriff von %1 kostete %3 %2.</translation>
    </message>
    <message>
        <source>%1 drew blood from %2.</source>
        <translation>Ein Schlag von %1 traf %2.</translation>
    </message>
    <message>
        <source>%1 won %2 melees in a row, and drove back %3.</source>
        <translation>Eine Serie von %2 Nahkampfsiegen für %1 warf %3 zurück.</translation>
    </message>
    <message>
        <source>%1 won %2 melees in a row, and destroyed %3.</source>
        <translation>Eine Serie von %2 Nahkampfsiegen für %1 vernichtete %3.</translation>
    </message>
    <message>
        <source>%1 destroyed %2, and drove back %3.</source>
        <translation>Der Einsatz von %1 vernichtete %2 und warf %3 zurück.</translation>
    </message>
    <message>
        <source>Fire from %1 destroyed %2.</source>
        <translation>Beschuss von %1 vernichtete %2.</translation>
    </message>
    <message>
        <source>Fire from %1 drove back %2.</source>
        <translation>Beschuss von %1 warf %2 zurück.</translation>
    </message>
    <message>
        <source>The guns of %1 destroyed %2.</source>
        <translation>Die Geschütze von %1 vernichteten %2.</translation>
    </message>
    <message>
        <source>The guns of %1 drove back %2.</source>
        <translation>Die Geschütze von %1 warfen %2 zurück.</translation>
    </message>
    <message>
        <source>Volleys from %1 destroyed %2.</source>
        <translation>Salven von %1 vernichteten %2.</translation>
    </message>
    <message>
        <source>Volleys from %1 drove back %2.</source>
        <translation>Salven von %1 warfen %2 zurück.</translation>
    </message>
    <message>
        <source>%1 charged %2, and destroyed them.</source>
        <translation>Ein Angriff von %1 vernichtete %2.</translation>
    </message>
    <message>
        <source>%1 charged %2, and drove them back.</source>
        <translation>Ein Angriff von %1 warf %2 zurück.</translation>
    </message>
    <message>
        <source>%1 destroyed %2 in melee.</source>
        <translation>Ein Nahkampf mit %1 vernichtete %2.</translation>
    </message>
    <message>
        <source>%1 drove back %2 in melee.</source>
        <translation>Ein Nahkampf mit %1 warf %2 zurück.</translation>
    </message>
    <message>
        <source>%1 destroyed %2.</source>
        <translation>Der Einsatz von %1 vernichtete %2.</translation>
    </message>
    <message>
        <source>%1 drove back %2.</source>
        <translation>Der Einsatz von %1 warf %2 zurück.</translation>
    </message>
    <message>
        <source>%1 left the table: %2.</source>
        <translation>Für %1 war das Gefecht vorbei: %2.</translation>
    </message>
    <message>
        <source>It was the end of %2 for %1.</source>
        <translation>Für %1 war es das Ende von %2.</translation>
    </message>
    <message>
        <source>%1 also lost %2.</source>
        <translation>Der Kampf kostete %1 außerdem %2.</translation>
    </message>
    <message>
        <source>%1 lost %2.</source>
        <translation>Die Kämpfe kosteten %1 %2.</translation>
    </message>
    <message>
        <source>%1 failed every test to move.</source>
        <translation>Jeder Marschtest von %1 misslang.</translation>
    </message>
    <message>
        <source>%1 fell back.</source>
        <translation>Zum Rückzug kam es bei %1.</translation>
    </message>
    <message>
        <source>%1 became “%2”.</source>
        <translation>Für %1 galt nun „%2“.</translation>
    </message>
    <message>
        <source>%1 suffered most.</source>
        <translation>Am schwersten traf es %1.</translation>
    </message>
    <message>
        <source>“%1” fell to %2.</source>
        <translation>„%1“ fiel an %2.</translation>
    </message>
    <message>
        <source>“%1” was left to nobody.</source>
        <translation>„%1“ hielt nun niemand mehr.</translation>
    </message>
    <message>
        <source>%1 brought its “%2” to %3.</source>
        <translation>Der Stand „%2“ von %1 kam auf %3.</translation>
    </message>
    <message>
        <source>%1 broke.</source>
        <translation>Der Verband %1 brach.</translation>
    </message>
    <message>
        <source>%1 each broke.</source>
        <translation>Die Verbände %1 brachen.</translation>
    </message>
    <message>
        <source>%1 lost the Set that decided it.</source>
        <translation>Die entscheidende Pyramide fiel bei %1.</translation>
    </message>
    <message>
        <source>the end</source>
        <translation>das Ende</translation>
    </message>
    <message>
        <source>the approach</source>
        <translation>der Anmarsch</translation>
    </message>
    <message>
        <source>a lull</source>
        <translation>eine Atempause</translation>
    </message>
    <message>
        <source>an even start</source>
        <translation>ein ausgeglichener Beginn</translation>
    </message>
    <message>
        <source>blow for blow</source>
        <translation>Schlag um Schlag</translation>
    </message>
    <message>
        <source>%1 had the upper hand</source>
        <translation>Vorteil für %1</translation>
    </message>
    <message>
        <source>%1 gave way</source>
        <translation>Einbruch bei %1</translation>
    </message>
    <message>
        <source>%1 bore the brunt</source>
        <translation>die Hauptlast auf %1</translation>
    </message>
    <message>
        <source>Bounds %1 to %2</source>
        <translation>Runden %1 bis %2</translation>
    </message>
    <message>
        <source>Points value</source>
        <translation>Punktwert</translation>
    </message>
    <message>
        <source>%1, under %2</source>
        <translation>%1, unter %2</translation>
    </message>
    <message>
        <source>The count</source>
        <translation>Die Bilanz</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>bounds %1 to %2</source>
        <translation>Runde %1 bis %2</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) of strength</source>
        <translation>
            <numerusform>%n Stärkepunkt</numerusform>
            <numerusform>%n Stärkepunkte</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, played by %2,</source>
        <translation>%1 (gespielt von %2)</translation>
    </message>
    <message>
        <source>%1 took all of its side’s losses</source>
        <translation>Auf %1 entfielen alle Verluste dieser Seite</translation>
    </message>
    <message>
        <source>%1 took over half of its side’s losses</source>
        <translation>Auf %1 entfiel über die Hälfte der Verluste dieser Seite</translation>
    </message>
    <message>
        <source>%1 took the largest share of its side’s losses</source>
        <translation>Auf %1 entfiel der größte Teil der Verluste dieser Seite</translation>
    </message>
    <message>
        <source>%1, most of them in %2.</source>
        <translation>%1, die meisten in %2.</translation>
    </message>
    <message>
        <source>%1 had no Officer left from bound %2.</source>
        <translation>Ab Runde %2 blieb %1 kein Offizier mehr.</translation>
    </message>
    <message>
        <source>In all, %1 lost %2 and %3 %4.</source>
        <translation>Die Verluste betrugen insgesamt %2 für %1 und %4 für %3.</translation>
    </message>
    <message>
        <source>Victory for %1 in bound %2</source>
        <translation>Sieg für %1 in Runde %2</translation>
    </message>
    <message>
        <source>A draw in bound %1</source>
        <translation>Unentschieden in Runde %1</translation>
    </message>
    <message>
        <source>The actions under “%1” have changed since you wrote it.</source>
        <translation>Die Aktionen zu „%1“ haben sich geändert, seit Sie es geschrieben haben.</translation>
    </message>
    <message>
        <source>%1 beat %2 from %3 points behind.</source>
        <translation>Trotz %3 Punkten Rückstand ging der Nahkampf gegen %2 an %1.</translation>
    </message>
    <message>
        <source>One a line, such as 9 × Rifle; Shots: 2</source>
        <translation>Eine je Zeile, etwa 9 × Gewehr; Schüsse: 2</translation>
    </message>
    <message>
        <source>One a line, such as Stealth: Hard to see.</source>
        <translation>Eine je Zeile, etwa Tarnung: Schwer zu sehen.</translation>
    </message>
    <message>
        <source>Your changes are not saved yet. They will be, as soon as the library can take them.</source>
        <translation>Ihre Änderungen sind noch nicht gespeichert. Das geschieht, sobald die Bibliothek sie aufnehmen kann.</translation>
    </message>
    <message>
        <source>Changes are saved as you type. They do not affect a battle that has begun.</source>
        <translation>Änderungen werden beim Tippen gespeichert. Auf ein begonnenes Gefecht wirken sie nicht.</translation>
    </message>
    <message>
        <source>1 if %1</source>
        <translation>1 wenn %1</translation>
    </message>
    <message>
        <source>Morale is tested</source>
        <translation>Moraltest</translation>
    </message>
    <message>
        <source>after any box</source>
        <translation>nach jedem Kästchen</translation>
    </message>
    <message>
        <source>after a whole Set</source>
        <translation>nach Pyramidenverlust</translation>
    </message>
    <message>
        <source>Fallen figures</source>
        <translation>Gefallene Figuren</translation>
    </message>
    <message>
        <source>cross no boxes</source>
        <translation>streichen keine Kästchen</translation>
    </message>
    <message>
        <source>cross boxes in proportion</source>
        <translation>streichen anteilig Kästchen</translation>
    </message>
    <message>
        <source>Units still to come</source>
        <translation>Verstärkungen</translation>
    </message>
    <message>
        <source>count from the start</source>
        <translation>zählen von Anfang an</translation>
    </message>
    <message>
        <source>count once they arrive</source>
        <translation>zählen ab ihrer Ankunft</translation>
    </message>
    <message>
        <source>Throw dice and count the successes</source>
        <translation>Würfeln und die Erfolge zählen</translation>
    </message>
    <message>
        <source>Throw dice and add them up</source>
        <translation>Würfeln und zusammenzählen</translation>
    </message>
    <message>
        <source>Work out a value</source>
        <translation>Einen Wert berechnen</translation>
    </message>
    <message>
        <source>Look up a table</source>
        <translation>In einer Tabelle nachsehen</translation>
    </message>
    <message>
        <source>Mark a track</source>
        <translation>Eine Leiste markieren</translation>
    </message>
    <message>
        <source>Add to a counter</source>
        <translation>Zu einem Zähler addieren</translation>
    </message>
    <message>
        <source>Set a marker</source>
        <translation>Einen Marker setzen</translation>
    </message>
    <message>
        <source>Take off a marker</source>
        <translation>Einen Marker entfernen</translation>
    </message>
    <message>
        <source>Take off figures</source>
        <translation>Figuren entfernen</translation>
    </message>
    <message>
        <source>Deal a hit on the sheet</source>
        <translation>Einen Treffer auf dem Bogen zufügen</translation>
    </message>
    <message>
        <source>Remove the unit</source>
        <translation>Die Einheit entfernen</translation>
    </message>
    <message>
        <source>Say something</source>
        <translation>Eine Meldung zeigen</translation>
    </message>
    <message>
        <source>Go on to a later procedure</source>
        <translation>Mit einem späteren Ablauf fortfahren</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>Schritt hinzufügen</translation>
    </message>
    <message>
        <source>The unit</source>
        <translation>Die Einheit</translation>
    </message>
    <message>
        <source>The target</source>
        <translation>Das Ziel</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Wer</translation>
    </message>
    <message>
        <source>What later formulas call it</source>
        <translation>Wie spätere Formeln ihn nennen</translation>
    </message>
    <message>
        <source>A number of sides, or each face, such as 2 3 3 4 4 5</source>
        <translation>Die Zahl der Seiten oder alle Augenzahlen, etwa 2 3 3 4 4 5</translation>
    </message>
    <message>
        <source>Successes</source>
        <translation>Erfolge</translation>
    </message>
    <message>
        <source>or more</source>
        <translation>oder mehr</translation>
    </message>
    <message>
        <source>or less</source>
        <translation>oder weniger</translation>
    </message>
    <message>
        <source>throws</source>
        <translation>wirft</translation>
    </message>
    <message>
        <source>dice of</source>
        <translation>Würfel, Seiten:</translation>
    </message>
    <message>
        <source>and adds</source>
        <translation>und addiert</translation>
    </message>
    <message>
        <source>and counts those of</source>
        <translation>und zählt Würfel mit</translation>
    </message>
    <message>
        <source>A failure is thrown again if no better than</source>
        <translation>Ein Fehlwurf wird wiederholt, wenn nicht besser als</translation>
    </message>
    <message>
        <source>If</source>
        <translation>Wenn</translation>
    </message>
    <message>
        <source>otherwise</source>
        <translation>sonst</translation>
    </message>
    <message>
        <source>say</source>
        <translation>Meldung</translation>
    </message>
    <message>
        <source>Add a row</source>
        <translation>Zeile hinzufügen</translation>
    </message>
    <message>
        <source>goes on to</source>
        <translation>fährt fort mit</translation>
    </message>
    <message>
        <source>as usual</source>
        <translation>wie üblich</translation>
    </message>
    <message>
        <source>marks</source>
        <translation>markiert</translation>
    </message>
    <message>
        <source>gains</source>
        <translation>erhält</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>Zähler</translation>
    </message>
    <message>
        <source>is marked</source>
        <translation>erhält den Marker</translation>
    </message>
    <message>
        <source>is no longer</source>
        <translation>verliert den Marker</translation>
    </message>
    <message>
        <source>loses figures</source>
        <translation>verliert Figuren</translation>
    </message>
    <message>
        <source>takes a hit of</source>
        <translation>erleidet einen Treffer von</translation>
    </message>
    <message>
        <source>is removed as</source>
        <translation>wird entfernt als</translation>
    </message>
    <message>
        <source>if</source>
        <translation>wenn</translation>
    </message>
    <message>
        <source>Give either “boxes” or “to”.</source>
        <translation>Entweder „boxes“ oder „to“ angeben.</translation>
    </message>
    <message>
        <source>Only a side’s counter can score points.</source>
        <translation>Nur der Zähler einer Seite kann Punkte bringen.</translation>
    </message>
    <message>
        <source>Only a unit’s counter can count as harm.</source>
        <translation>Nur der Zähler einer Einheit kann als Schaden zählen.</translation>
    </message>
    <message>
        <source>A break needs either a percentage or a count.</source>
        <translation>Ein Bruchpunkt braucht entweder einen Prozentwert oder eine Anzahl.</translation>
    </message>
    <message>
        <source>Only a side can break by its troops.</source>
        <translation>Nur eine Seite kann nach ihren Verbänden brechen.</translation>
    </message>
    <message>
        <source>This is over the limit of %1 boxes a track.</source>
        <translation>Das überschreitet die Grenze von %1 Kästchen je Leiste.</translation>
    </message>
    <message>
        <source>The groups add up to %1 boxes, and not to %2.</source>
        <translation>Die Gruppen ergeben %1 Kästchen und nicht %2.</translation>
    </message>
    <message>
        <source>This is not UTF-8 text. Save it again, and choose UTF-8 as its encoding.</source>
        <translation>Das ist kein UTF-8-Text. Speichern Sie ihn erneut und wählen Sie UTF-8 als Kodierung.</translation>
    </message>
    <message>
        <source>Dice are either counted against a need, or added up with a plus.</source>
        <translation>Würfel werden entweder gegen einen Zielwert gezählt oder mit einem Zuschlag addiert.</translation>
    </message>
    <message>
        <source>This is only for dice that are counted against a need.</source>
        <translation>Das gilt nur für Würfel, die gegen einen Zielwert gezählt werden.</translation>
    </message>
    <message>
        <source>An ask has either a most or choices.</source>
        <translation>Eine Frage hat entweder einen Höchstwert oder eine Auswahl.</translation>
    </message>
    <message>
        <source>Unzipped, the file is over the limit of %1 MB.</source>
        <translation>Entpackt überschreitet die Datei die Grenze von %1 MB.</translation>
    </message>
    <message>
        <source>The file is damaged or cut short.</source>
        <translation>Die Datei ist beschädigt oder unvollständig.</translation>
    </message>
    <message>
        <source>Are numbers such as that in “%1” figures, men, stands or points?</source>
        <translation>Sind Zahlen wie die in „%1“ Figuren, Mann, Basen oder Punkte?</translation>
    </message>
    <message>
        <source>This XML or JSON is not from BattleScribe, New Recruit or Old World Builder. Export the list as plain text.</source>
        <translation>Dieses XML oder JSON stammt nicht von BattleScribe, New Recruit oder Old World Builder. Exportieren Sie die Liste als reinen Text.</translation>
    </message>
    <message>
        <source>Only its first %1 weapons and %2 abilities are kept.</source>
        <translation>Nur die ersten %1 Waffen und %2 Fähigkeiten werden behalten.</translation>
    </message>
    <message>
        <source>It has more than %1 wounds, so a box stands for a model.</source>
        <translation>Sie hat mehr als %1 Lebenspunkte, daher steht ein Kästchen für ein Modell.</translation>
    </message>
    <message>
        <source>Made from an army builder’s file.</source>
        <translation>Aus der Datei eines Armeeplaners erstellt.</translation>
    </message>
    <message>
        <source>Wounds</source>
        <translation>Wunden</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>This builder’s file has no stats or wounds, so a box stands for a model.</source>
        <translation>Diese Datei enthält keine Werte oder Lebenspunkte, daher steht ein Kästchen für ein Modell.</translation>
    </message>
    <message>
        <source>Keywords</source>
        <translation>Schlüsselwörter</translation>
    </message>
    <message>
        <source>“%1” costs %2 points, and is left out, as it is not a unit.</source>
        <translation>„%1“ kostet %2 Punkte und wird ausgelassen, da es keine Einheit ist.</translation>
    </message>
    <message>
        <source>“%1” is struck out.</source>
        <translation>„%1“ ist durchgestrichen.</translation>
    </message>
    <message>
        <source>the session “%1”</source>
        <translation>die Partie „%1“</translation>
    </message>
    <message>
        <source>later play in “%1”</source>
        <translation>spätere Züge in „%1“</translation>
    </message>
    <message>
        <source>the only sound copy of a photograph</source>
        <translation>die einzige intakte Kopie eines Fotos</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 weitere</translation>
    </message>
    <message>
        <source>That file is a library or a backup. Choose another name, or this would be lost: %1.</source>
        <translation>Diese Datei ist eine Bibliothek oder eine Sicherung. Wählen Sie einen anderen Namen, sonst ginge dies verloren: %1.</translation>
    </message>
    <message>
        <source>Losses that break it</source>
        <translation>Verluste bis zum Bruch</translation>
    </message>
    <message>
        <source>Later play would then end differently. The umpire can put it right from the log.</source>
        <translation>Spätere Aktionen gingen dann anders aus. Der Spielleiter kann es im Protokoll berichtigen.</translation>
    </message>
    <message>
        <source>%1 cannot be added here.</source>
        <translation>%1 kann hier nicht ergänzt werden.</translation>
    </message>
    <message>
        <source>“%1” is no longer open.</source>
        <translation>„%1“ ist nicht mehr offen.</translation>
    </message>
    <message>
        <source>%2 has abandoned “%1”.</source>
        <translation>%2 hat „%1“ abgebrochen.</translation>
    </message>
    <message>
        <source>Rallies</source>
        <translation>Sammeln</translation>
    </message>
    <message>
        <source>Move tests</source>
        <translation>Marschtests</translation>
    </message>
    <message numerus="yes">
        <source>%n troop(s)</source>
        <translation>
            <numerusform>%n Verband</numerusform>
            <numerusform>%n Verbände</numerusform>
        </translation>
    </message>
    <message>
        <source>fight %1 waits for %2</source>
        <translation>Kampf %1 wartet auf %2</translation>
    </message>
    <message>
        <source>A photograph of “%1” is damaged or missing: %2.</source>
        <translation>Ein Foto von „%1“ ist beschädigt oder fehlt: %2.</translation>
    </message>
    <message>
        <source>the army “%1”</source>
        <translation>die Armee „%1“</translation>
    </message>
    <message>
        <source>the rule set “%1”</source>
        <translation>das Regelwerk „%1“</translation>
    </message>
    <message>
        <source>the scenario “%1”</source>
        <translation>das Szenario „%1“</translation>
    </message>
    <message>
        <source>photographs of “%1”</source>
        <translation>Fotos von „%1“</translation>
    </message>
    <message>
        <source>the report of “%1”</source>
        <translation>der Bericht über „%1“</translation>
    </message>
    <message numerus="yes">
        <source>%n (die|dice)</source>
        <translation>
            <numerusform>%n Würfel</numerusform>
            <numerusform>%n Würfel</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 d%2</source>
        <translation>%1 W%2</translation>
    </message>
    <message>
        <source>%1, %2 or less each</source>
        <translation>%1, je %2 oder weniger</translation>
    </message>
    <message>
        <source>%1, %2+ each</source>
        <translation>%1, je %2+</translation>
    </message>
    <message>
        <source>%1, re-roll failures</source>
        <translation>%1, Fehlwürfe wiederholen</translation>
    </message>
    <message>
        <source>%1, re-roll each %2</source>
        <translation>%1, jede %2 wiederholen</translation>
    </message>
    <message>
        <source>%1, re-roll %2 or more</source>
        <translation>%1, %2 oder mehr wiederholen</translation>
    </message>
    <message>
        <source>%1, re-roll %2 or less</source>
        <translation>%1, %2 oder weniger wiederholen</translation>
    </message>
    <message>
        <source>dice: %1</source>
        <translation>Würfel: %1</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 oder mehr</translation>
    </message>
    <message numerus="yes">
        <source>%1 regains %n figure(s)</source>
        <translation>
            <numerusform>%1 erhält %n Figur zurück</numerusform>
            <numerusform>%1 erhält %n Figuren zurück</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 loses %n figure(s)</source>
        <translation>
            <numerusform>%1 verliert %n Figur</numerusform>
            <numerusform>%1 verliert %n Figuren</numerusform>
        </translation>
    </message>
    <message>
        <source>harm %1 on average</source>
        <translation>im Mittel %1 Schaden</translation>
    </message>
    <message>
        <source>Done by</source>
        <translation>Verursacht von</translation>
    </message>
    <message>
        <source>Marked up to box</source>
        <translation>Markiert bis Kästchen</translation>
    </message>
    <message>
        <source>Write it</source>
        <translation>Eintragen</translation>
    </message>
    <message>
        <source>The first that holds</source>
        <translation>Erste zutreffende Zeile</translation>
    </message>
    <message>
        <source>recovers %1 when a bound ends</source>
        <translation>erholt sich am Rundenende um %1</translation>
    </message>
    <message>
        <source>%1 at the last box</source>
        <translation>%1 beim letzten Kästchen</translation>
    </message>
    <message>
        <source>starts at %1</source>
        <translation>beginnt bei %1</translation>
    </message>
    <message>
        <source>for a whole side</source>
        <translation>für eine ganze Seite</translation>
    </message>
    <message>
        <source>starts afresh each bound</source>
        <translation>beginnt jede Runde neu</translation>
    </message>
    <message>
        <source>adds to the side’s points</source>
        <translation>zählt zu den Punkten der Seite</translation>
    </message>
    <message>
        <source>goes when a bound ends</source>
        <translation>entfällt am Rundenende</translation>
    </message>
    <message>
        <source>takes the place of %1</source>
        <translation>ersetzt %1</translation>
    </message>
    <message>
        <source>%1 of its units</source>
        <translation>%1 der Einheiten</translation>
    </message>
    <message>
        <source>%1 of its points</source>
        <translation>%1 der Punkte</translation>
    </message>
    <message>
        <source>%1 of its figures</source>
        <translation>%1 der Figuren</translation>
    </message>
    <message>
        <source>%1 of its troops</source>
        <translation>%1 der Verbände</translation>
    </message>
    <message>
        <source>A troop is broken while it has lost at least %1.</source>
        <translation>Ein Verband ist gebrochen, solange er mindestens %1 verloren hat.</translation>
    </message>
    <message>
        <source>A side is beaten if it has lost at least %1 when a bound ends.</source>
        <translation>Eine Seite ist geschlagen, wenn sie am Ende einer Runde mindestens %1 verloren hat.</translation>
    </message>
    <message>
        <source>A side is beaten if it has lost at least %1 when a half-bound ends.</source>
        <translation>Eine Seite ist geschlagen, wenn sie am Ende einer Halbrunde mindestens %1 verloren hat.</translation>
    </message>
    <message>
        <source>A troop counts when it is broken.</source>
        <translation>Ein Verband zählt, wenn er gebrochen ist.</translation>
    </message>
    <message>
        <source>A unit counts when it is: %1.</source>
        <translation>Als verloren gilt eine Einheit im Zustand: %1.</translation>
    </message>
    <message>
        <source>Not counted: %1.</source>
        <translation>Nicht gezählt: %1.</translation>
    </message>
    <message>
        <source>hits</source>
        <comment>typed command</comment>
        <translation>trifft</translation>
    </message>
    <message>
        <source>remove</source>
        <comment>typed command</comment>
        <translation>entfernen</translation>
    </message>
    <message>
        <source>No unit is left to rally in this half-bound.</source>
        <translation>In dieser Halbrunde ist keine Einheit mehr zu sammeln.</translation>
    </message>
    <message>
        <source>These rules have no stat “%1” for weapons.</source>
        <translation>Diese Regeln haben keinen Kennwert „%1“ für Waffen.</translation>
    </message>
    <message>
        <source>These rules have no counter “%1”.</source>
        <translation>Diese Regeln haben keinen Zähler „%1“.</translation>
    </message>
    <message>
        <source>The counter “%1” belongs to a unit.</source>
        <translation>Der Zähler „%1“ gehört zu einer Einheit.</translation>
    </message>
    <message>
        <source>The counter “%1” belongs to a troop.</source>
        <translation>Der Zähler „%1“ gehört zu einem Verband.</translation>
    </message>
    <message>
        <source>The counter “%1” belongs to a side.</source>
        <translation>Der Zähler „%1“ gehört zu einer Seite.</translation>
    </message>
    <message>
        <source>That would leave “%1” at %2.</source>
        <translation>„%1“ bliebe damit bei %2.</translation>
    </message>
    <message>
        <source>%1 has not been removed.</source>
        <translation>%1 wurde nicht entfernt.</translation>
    </message>
    <message>
        <source>Name one unit, troop or side.</source>
        <translation>Nennen Sie eine Einheit, einen Verband oder eine Seite.</translation>
    </message>
    <message>
        <source>Give either a number to add or a number to set it to.</source>
        <translation>Geben Sie entweder eine Zahl zum Addieren oder einen neuen Stand an.</translation>
    </message>
    <message>
        <source>One line can mark the units of one side only.</source>
        <translation>Eine Zeile kann nur Einheiten einer Seite markieren.</translation>
    </message>
    <message>
        <source>The track “%2” of %1 is marked up to %3 already.</source>
        <translation>Die Leiste „%2“ von %1 ist schon bis %3 markiert.</translation>
    </message>
    <message>
        <source>That half-bound is not the one in play. Someone may have ended it already.</source>
        <translation>Diese Halbrunde läuft gerade nicht. Vielleicht hat sie schon jemand beendet.</translation>
    </message>
    <message>
        <source>Name one side, troop or unit.</source>
        <translation>Genau eine Seite, einen Verband oder eine Einheit nennen.</translation>
    </message>
    <message>
        <source>These rules have no procedure “%1”.</source>
        <translation>Diese Regeln haben keinen Ablauf „%1“.</translation>
    </message>
    <message>
        <source>“%2” does not ask for “%1”.</source>
        <translation>„%2“ fragt nicht nach „%1“.</translation>
    </message>
    <message>
        <source>This procedure has no throw “%1”.</source>
        <translation>Dieser Ablauf hat keinen Wurf „%1“.</translation>
    </message>
    <message>
        <source>“%1” is not one of the choices for “%2”.</source>
        <translation>„%1“ steht für „%2“ nicht zur Wahl.</translation>
    </message>
    <message>
        <source>%1 has no weapon “%2”.</source>
        <translation>%1 hat keine Waffe „%2“.</translation>
    </message>
    <message>
        <source>%1 has no weapon.</source>
        <translation>%1 hat keine Waffe.</translation>
    </message>
    <message>
        <source>“%1” takes no weapon.</source>
        <translation>„%1“ verwendet keine Waffe.</translation>
    </message>
    <message>
        <source>“%1” is only taken as part of another procedure.</source>
        <translation>„%1“ kommt nur als Teil eines anderen Ablaufs vor.</translation>
    </message>
    <message>
        <source>“%1” needs a target.</source>
        <translation>„%1“ braucht ein Ziel.</translation>
    </message>
    <message>
        <source>“%1” takes no target.</source>
        <translation>„%1“ hat kein Ziel.</translation>
    </message>
    <message>
        <source>%1 is not another unit of the same side.</source>
        <translation>%1 ist keine andere Einheit derselben Seite.</translation>
    </message>
    <message>
        <source>The rules do not allow “%1” here.</source>
        <translation>Die Regeln erlauben „%1“ hier nicht.</translation>
    </message>
    <message>
        <source>“%2” is “%1”, which is not a single number.</source>
        <translation>„%2“ ist „%1“, und das ist keine einzelne Zahl.</translation>
    </message>
    <message>
        <source>“%1” divides by 0.</source>
        <translation>„%1“ teilt durch 0.</translation>
    </message>
    <message>
        <source>“%1” comes to a number beyond the limit of %2.</source>
        <translation>„%1“ ergibt eine Zahl jenseits der Grenze von %2.</translation>
    </message>
    <message>
        <source>“%1” comes to %2 dice, which is over the limit of %3.</source>
        <translation>„%1“ ergibt %2 Würfel, mehr als die Grenze von %3.</translation>
    </message>
    <message>
        <source>“%1” also needs the number of successes that show the best face, from %2 to %3.</source>
        <translation>„%1“ braucht auch die Zahl der Erfolge mit der besten Seite, von %2 bis %3.</translation>
    </message>
    <message>
        <source>This can end in too many ways for its odds to be worked out.</source>
        <translation>Das kann auf zu viele Arten enden, um die Chancen zu berechnen.</translation>
    </message>
    <message>
        <source>This procedure does not fit the rest of the rules.</source>
        <translation>Dieser Ablauf passt nicht zu den übrigen Regeln.</translation>
    </message>
    <message>
        <source>if it is needed</source>
        <translation>falls nötig</translation>
    </message>
    <message>
        <source>%1 has tried to rally already in this half-bound.</source>
        <translation>%1 hat in dieser Halbrunde schon versucht, sich zu sammeln.</translation>
    </message>
    <message>
        <source>Change what was wrong. The old result stands until this is finished.</source>
        <translation>Ändern, was falsch war. Das alte Ergebnis gilt, bis dies abgeschlossen ist.</translation>
    </message>
    <message>
        <source>Bound %1 of %2</source>
        <translation>Runde %1 von %2</translation>
    </message>
    <message numerus="yes">
        <source>%n of %1 points lost</source>
        <translation>
            <numerusform>%n von %1 Punkten verloren</numerusform>
            <numerusform>%n von %1 Punkten verloren</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of %1 troops broken</source>
        <translation>
            <numerusform>%n von %1 Verbänden gebrochen</numerusform>
            <numerusform>%n von %1 Verbänden gebrochen</numerusform>
        </translation>
    </message>
    <message>
        <source>End bound</source>
        <translation>Runde beenden</translation>
    </message>
    <message>
        <source>Troops broken</source>
        <translation>Gebrochene Verbände</translation>
    </message>
    <message>
        <source>%1 begins the battle broken.</source>
        <translation>%1 beginnt das Gefecht gebrochen.</translation>
    </message>
    <message>
        <source>%1 (by %2)</source>
        <translation>%1 (durch %2)</translation>
    </message>
    <message>
        <source>%1 is brought back</source>
        <translation>%1 wird zurückgeholt</translation>
    </message>
    <message>
        <source>The profile of %1 is changed</source>
        <translation>Das Profil von %1 wird geändert</translation>
    </message>
    <message>
        <source>Nobody plays %1</source>
        <translation>Niemand spielt %1</translation>
    </message>
    <message>
        <source>%1 plays %2</source>
        <translation>%1 spielt %2</translation>
    </message>
    <message>
        <source>An Officer deserts to the reserve of %1.</source>
        <translation>Ein Offizier läuft zur Reserve von %1 über.</translation>
    </message>
    <message>
        <source>%1 is removed</source>
        <translation>%1 wird entfernt</translation>
    </message>
    <message>
        <source>%1 is removed (%2)</source>
        <translation>%1 wird entfernt (%2)</translation>
    </message>
    <message>
        <source>no effect</source>
        <translation>keine Wirkung</translation>
    </message>
    <message>
        <source>%1 had tried already</source>
        <translation>%1 hatte es schon versucht</translation>
    </message>
    <message>
        <source>%1: take it off the table.</source>
        <translation>%1: vom Tisch nehmen.</translation>
    </message>
    <message>
        <source>A number or a name is missing at the end.</source>
        <translation>Am Ende fehlt eine Zahl oder ein Name.</translation>
    </message>
    <message>
        <source>A number or a name is missing before “%1”.</source>
        <translation>Vor „%1“ fehlt eine Zahl oder ein Name.</translation>
    </message>
    <message>
        <source>“%1” cannot come here. A sign such as + or a word such as “and” is missing.</source>
        <translation>„%1“ kann hier nicht stehen. Es fehlt ein Zeichen wie + oder ein Wort wie „and“.</translation>
    </message>
    <message>
        <source>This bracket is not closed.</source>
        <translation>Diese Klammer wird nicht geschlossen.</translation>
    </message>
    <message>
        <source>Nothing is called “%1” here.</source>
        <translation>Hier heißt nichts „%1“.</translation>
    </message>
    <message>
        <source>“%1” is not known until a later step.</source>
        <translation>„%1“ ist erst in einem späteren Schritt bekannt.</translation>
    </message>
    <message>
        <source>“%1” could mean two things. Give one of them another id.</source>
        <translation>„%1“ kann zweierlei bedeuten. Geben Sie einem davon eine andere Kennung.</translation>
    </message>
    <message>
        <source>There is no function “%1”. There are min, max, abs and if.</source>
        <translation>Es gibt keine Funktion „%1“. Es gibt min, max, abs und if.</translation>
    </message>
    <message>
        <source>“if” takes three values: if(test, yes, no).</source>
        <translation>„if“ nimmt drei Werte: if(Bedingung, ja, nein).</translation>
    </message>
    <message>
        <source>“abs” takes one value.</source>
        <translation>„abs“ nimmt einen Wert.</translation>
    </message>
    <message>
        <source>“%1” is beyond the limit of %2.</source>
        <translation>„%1“ liegt jenseits der Grenze von %2.</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 %2 ist</translation>
    </message>
    <message>
        <source>%1 is not %2</source>
        <translation>%1 nicht %2 ist</translation>
    </message>
    <message>
        <source>%1 is less than %2</source>
        <translation>%1 kleiner als %2</translation>
    </message>
    <message>
        <source>%1 is %2 or less</source>
        <translation>%1 höchstens %2</translation>
    </message>
    <message>
        <source>%1 is more than %2</source>
        <translation>%1 größer als %2</translation>
    </message>
    <message>
        <source>%1 is %2 or more</source>
        <translation>%1 mindestens %2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 oder %2</translation>
    </message>
    <message>
        <source>not (%1)</source>
        <translation>nicht (%1)</translation>
    </message>
    <message>
        <source>not %1</source>
        <translation>nicht %1</translation>
    </message>
    <message>
        <source>the unit</source>
        <translation>die Einheit</translation>
    </message>
    <message>
        <source>the target</source>
        <translation>das Ziel</translation>
    </message>
    <message>
        <source>%1 (if %2)</source>
        <translation>%1 (wenn %2)</translation>
    </message>
    <message>
        <source>the size of (%1)</source>
        <translation>der Betrag von (%1)</translation>
    </message>
    <message>
        <source>%1, rounded down</source>
        <translation>%1, abgerundet</translation>
    </message>
    <message>
        <source>%1, but at most %2</source>
        <translation>%1, aber höchstens %2</translation>
    </message>
    <message>
        <source>%1, but at least %2</source>
        <translation>%1, aber mindestens %2</translation>
    </message>
    <message>
        <source>%1 if %2, and otherwise %3</source>
        <translation>%1 wenn %2, sonst %3</translation>
    </message>
    <message>
        <source>Only if %1.</source>
        <translation>Nur wenn %1.</translation>
    </message>
    <message>
        <source>if %1: %2</source>
        <translation>wenn %1: %2</translation>
    </message>
    <message>
        <source>as many dice as %1</source>
        <translation>so viele Würfel wie %1</translation>
    </message>
    <message>
        <source>%1 sides</source>
        <translation>%1 Seiten</translation>
    </message>
    <message>
        <source>%1: %2 throws %3</source>
        <translation>%1: %2 wirft %3</translation>
    </message>
    <message>
        <source>, and adds %1</source>
        <translation> und addiert %1</translation>
    </message>
    <message>
        <source>Count those that show this or less: %1</source>
        <translation>Erfolg bei höchstens: %1</translation>
    </message>
    <message>
        <source>Count those that show this or more: %1</source>
        <translation>Erfolg bei mindestens: %1</translation>
    </message>
    <message>
        <source>Throw a failed die again, once, if it shows this or more: %1</source>
        <translation>Fehlwürfe einmal wiederholen bei mindestens: %1</translation>
    </message>
    <message>
        <source>Throw a failed die again, once, if it shows this or less: %1</source>
        <translation>Fehlwürfe einmal wiederholen bei höchstens: %1</translation>
    </message>
    <message>
        <source>%1 marks %2: %3</source>
        <translation>%1 markiert %2: %3</translation>
    </message>
    <message>
        <source>%1 adds to %2: %3</source>
        <translation>%1 erhält %2: %3</translation>
    </message>
    <message>
        <source>%1 loses figures: %2</source>
        <translation>%1 verliert Figuren: %2</translation>
    </message>
    <message>
        <source>%1 takes a hit of %2</source>
        <translation>%1 erleidet einen Treffer von %2</translation>
    </message>
    <message>
        <source>%1 goes on to “%2”</source>
        <translation>%1 fährt fort mit „%2“</translation>
    </message>
    <message>
        <source>At character %1: %2</source>
        <translation>Bei Zeichen %1: %2</translation>
    </message>
    <message>
        <source>That procedure does not ask for “%1”.</source>
        <translation>Jener Ablauf fragt nicht nach „%1“.</translation>
    </message>
    <message>
        <source>A procedure can run only a later one, and “%1” is not one.</source>
        <translation>Ein Ablauf kann nur mit einem späteren fortfahren, und „%1“ ist keiner.</translation>
    </message>
    <message>
        <source>“%1” names a weapon, so it cannot be run by another procedure.</source>
        <translation>„%1“ nennt eine Waffe und kann daher nicht Teil eines anderen Ablaufs sein.</translation>
    </message>
    <message>
        <source>“%1” needs a target, and this procedure has none.</source>
        <translation>„%1“ braucht ein Ziel, und dieser Ablauf hat keines.</translation>
    </message>
    <message>
        <source>This procedure has no target.</source>
        <translation>Dieser Ablauf hat kein Ziel.</translation>
    </message>
    <message>
        <source>This is over the limit of %1 steps a procedure, with all that it runs.</source>
        <translation>Das überschreitet die Grenze von %1 Schritten je Ablauf, samt allem, womit er fortfährt.</translation>
    </message>
    <message>
        <source>the best faces in %1</source>
        <translation>die besten Augenzahlen bei %1</translation>
    </message>
    <message>
        <source>the bare dice of %1</source>
        <translation>die bloßen Würfel von %1</translation>
    </message>
    <message>
        <source>the weapon’s %1</source>
        <translation>%1 der Waffe</translation>
    </message>
    <message>
        <source>the number of weapons</source>
        <translation>die Zahl der Waffen</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>%1 übrig</translation>
    </message>
    <message>
        <source>%1 value</source>
        <translation>Wert von %1</translation>
    </message>
    <message>
        <source>the unit’s %1</source>
        <translation>%1 der Einheit</translation>
    </message>
    <message>
        <source>the target’s %1</source>
        <translation>%1 des Ziels</translation>
    </message>
    <message>
        <source>A second bite takes a Set off %1</source>
        <translation>Ein zweiter Schlag nimmt %1 eine Pyramide</translation>
    </message>
    <message>
        <source>Each side scores the points value of the enemy units that it destroys.</source>
        <translation>Jede Seite erhält den Punktwert der feindlichen Einheiten, die sie vernichtet.</translation>
    </message>
    <message>
        <source>%1 with the best face</source>
        <translation>%1 mit der besten Augenzahl</translation>
    </message>
    <message>
        <source>End bound %1?</source>
        <translation>Runde %1 beenden?</translation>
    </message>
    <message>
        <source>in this bound</source>
        <translation>in dieser Runde</translation>
    </message>
    <message>
        <source>Type how many dice succeed.</source>
        <translation>Geben Sie die Zahl der Erfolge ein.</translation>
    </message>
    <message>
        <source>Type the total of the dice alone.</source>
        <translation>Geben Sie nur die Summe der Würfel ein.</translation>
    </message>
    <message>
        <source>Type the faces or their total.</source>
        <translation>Die Augen oder ihre Summe eingeben.</translation>
    </message>
    <message>
        <source>how many show %1</source>
        <translation>wie viele %1 zeigen</translation>
    </message>
    <message>
        <source>Type how many of the successes show that face.</source>
        <translation>Geben Sie ein, wie viele der Erfolge diese Augenzahl zeigen.</translation>
    </message>
    <message>
        <source>%1: “%2” was said for %3 or under, and it now needs %4 or under. Look at the dice.</source>
        <translation>%1: „%2“ galt für bis %3, nötig ist jetzt bis %4. Bitte die Würfel ansehen.</translation>
    </message>
    <message>
        <source>%1 if it is needed</source>
        <translation>%1, falls nötig</translation>
    </message>
    <message>
        <source>What does it suffer?</source>
        <translation>Was erleidet sie?</translation>
    </message>
    <message>
        <source>Reserve: %1</source>
        <translation>Reserve: %1</translation>
    </message>
    <message>
        <source>in fight %1</source>
        <translation>in Kampf %1</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Seen</source>
        <translation>Gesehen</translation>
    </message>
    <message>
        <source>A new battle has begun: %1</source>
        <translation>Ein neues Gefecht hat begonnen: %1</translation>
    </message>
    <message>
        <source>Erase a digit</source>
        <translation>Eine Ziffer löschen</translation>
    </message>
    <message>
        <source>The gentlest, if you just go on</source>
        <translation>Ohne Auswahl gilt das mildeste</translation>
    </message>
    <message>
        <source>Until the blows are thrown, each side adds its own.</source>
        <translation>Bis die Schläge gewürfelt sind, ergänzt jede Seite das Ihre.</translation>
    </message>
    <message>
        <source>Undo this</source>
        <translation>Dies zurücknehmen</translation>
    </message>
    <message>
        <source>Redo this</source>
        <translation>Dies wiederholen</translation>
    </message>
    <message>
        <source>Redone: %1</source>
        <translation>Wiederholt: %1</translation>
    </message>
    <message>
        <source>Undo…</source>
        <translation>Rückgängig…</translation>
    </message>
    <message>
        <source>Sending: %1</source>
        <translation>Wird gesendet: %1</translation>
    </message>
    <message>
        <source>Take a photograph</source>
        <translation>Foto aufnehmen</translation>
    </message>
    <message>
        <source>Choose a photograph</source>
        <translation>Foto wählen</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Senden</translation>
    </message>
    <message>
        <source>Withdraw it</source>
        <translation>Zurückziehen</translation>
    </message>
    <message>
        <source>Keep the caption</source>
        <translation>Bildunterschrift übernehmen</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Ändern…</translation>
    </message>
    <message>
        <source>Stop sharing this phone</source>
        <translation>Dieses Handy nicht mehr teilen</translation>
    </message>
    <message>
        <source>To share this phone with your opponent, type his side’s code</source>
        <translation>Um dieses Handy mit dem Gegner zu teilen, den Code seiner Seite eingeben</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>I’m done</source>
        <translation>Ich bin fertig</translation>
    </message>
    <message>
        <source>“%1” is no stat or track of these rules, and none of: %2.</source>
        <translation>„%1“ ist kein Kennwert und keine Leiste dieser Regeln und keines von: %2.</translation>
    </message>
    <message>
        <source>%1: the number of dice has changed.</source>
        <translation>%1: Die Zahl der Würfel hat sich geändert.</translation>
    </message>
    <message>
        <source>The sides are equally far from their breaking points.</source>
        <translation>Beide Seiten sind gleich weit von der Niederlage entfernt.</translation>
    </message>
    <message>
        <source>%1 is further from its breaking point.</source>
        <translation>%1 ist weiter von der Niederlage entfernt.</translation>
    </message>
    <message>
        <source>%1, all in %2.</source>
        <translation>%1, alle in %2.</translation>
    </message>
    <message>
        <source>Changed: %1</source>
        <translation>Geändert: %1</translation>
    </message>
    <message>
        <source>This no longer holds: %1</source>
        <translation>Das gilt nicht mehr: %1</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <comment>defines a value</comment>
        <translation>%1 ist %2</translation>
    </message>
    <message>
        <source>Seen all</source>
        <translation>Alle gesehen</translation>
    </message>
    <message>
        <source>Tick the units to bring on.</source>
        <translation>Haken Sie die Einheiten an, die ins Spiel kommen.</translation>
    </message>
    <message>
        <source>The backup has been restored.</source>
        <translation>Die Sicherung wurde wiederhergestellt.</translation>
    </message>
    <message numerus="yes">
        <source>%n success(es)</source>
        <translation>
            <numerusform>%n Erfolg</numerusform>
            <numerusform>%n Erfolge</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>battlesheet</name>
    <message>
        <source>The page has not started. Load it again. It needs Safari 15, Chrome 90, Firefox 90 or later.</source>
        <translation>Die Seite ist nicht gestartet. Bitte neu laden. Sie braucht Safari 15, Chrome 90, Firefox 90 oder neuer.</translation>
    </message>
</context>
</TS>
