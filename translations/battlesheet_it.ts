<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it_IT" sourcelanguage="en">
<context>
    <name></name>
    <message>
        <source>Troop</source>
        <translation>Gruppo</translation>
    </message>
    <message>
        <source>Done by</source>
        <translation>Inflitto da</translation>
    </message>
    <message numerus="yes">
        <source>%n Set(s)</source>
        <translation>
            <numerusform>%n piramide</numerusform>
            <numerusform>%n piramidi</numerusform>
        </translation>
    </message>
    <message>
        <source>States</source>
        <translation>Stati</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Probabilità</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punti</translation>
    </message>
    <message>
        <source>otherwise</source>
        <translation>altrimenti</translation>
    </message>
</context>
<context>
    <name>PhotoUploads</name>
    <message>
        <source>A watcher cannot play.</source>
        <translation>Uno spettatore non può giocare.</translation>
    </message>
    <message>
        <source>It is missing.</source>
        <translation>Il valore manca.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Riprova</translation>
    </message>
</context>
<context>
    <name>Shipped</name>
    <message>
        <source>Ancients</source>
        <translation>Antichità</translation>
    </message>
    <message>
        <source>Ancients, revised</source>
        <translation>Antichità, riveduta</translation>
    </message>
    <message>
        <source>As Ancients, but light infantry evades heavier units.</source>
        <translation>Come Antichità, ma la fanteria leggera evade dalle unità più pesanti.</translation>
    </message>
    <message>
        <source>As Napoleonic at 5 mm, with Sets of ten boxes.</source>
        <translation>Come Napoleonico in 5 mm, con piramidi di dieci caselle.</translation>
    </message>
    <message>
        <source>Cavalry</source>
        <translation>Cavalleria</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Colonna</translation>
    </message>
    <message>
        <source>Elephants</source>
        <translation>Elefanti</translation>
    </message>
    <message>
        <source>Enfiladed line</source>
        <translation>Linea presa d’infilata</translation>
    </message>
    <message>
        <source>Enfiladed skirmishers</source>
        <translation>Schermagliatori d’infilata</translation>
    </message>
    <message>
        <source>Gun crew</source>
        <translation>Serventi</translation>
    </message>
    <message>
        <source>Hasty fire</source>
        <translation>Tiro affrettato</translation>
    </message>
    <message>
        <source>Heavy battery</source>
        <translation>Batteria pesante</translation>
    </message>
    <message>
        <source>Heavy cavalry</source>
        <translation>Cavalleria pesante</translation>
    </message>
    <message>
        <source>Heavy infantry</source>
        <translation>Fanteria pesante</translation>
    </message>
    <message>
        <source>Horse team</source>
        <translation>Traino</translation>
    </message>
    <message>
        <source>In cover</source>
        <translation>Al coperto</translation>
    </message>
    <message>
        <source>Infantry</source>
        <translation>Fanteria</translation>
    </message>
    <message>
        <source>Light battery</source>
        <translation>Batteria leggera</translation>
    </message>
    <message>
        <source>Light cavalry</source>
        <translation>Cavalleria leggera</translation>
    </message>
    <message>
        <source>Light infantry</source>
        <translation>Fanteria leggera</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linea</translation>
    </message>
    <message>
        <source>Long range</source>
        <translation>Lunga distanza</translation>
    </message>
    <message>
        <source>Man</source>
        <translation>Uomo</translation>
    </message>
    <message>
        <source>Marksman</source>
        <translation>Tiratore scelto</translation>
    </message>
    <message>
        <source>Medium battery</source>
        <translation>Batteria media</translation>
    </message>
    <message>
        <source>Medium cavalry</source>
        <translation>Cavalleria media</translation>
    </message>
    <message>
        <source>Medium infantry</source>
        <translation>Fanteria media</translation>
    </message>
    <message>
        <source>Muskets at 40 m</source>
        <translation>Moschetti a 40 m</translation>
    </message>
    <message>
        <source>Napoleonic, 20/25 mm</source>
        <translation>Napoleonico, 20/25 mm</translation>
    </message>
    <message>
        <source>Napoleonic, 5 mm</source>
        <translation>Napoleonico, 5 mm</translation>
    </message>
    <message>
        <source>Napoleonic, tall sheets</source>
        <translation>Napoleonico, schede alte</translation>
    </message>
    <message>
        <source>One pyramid for each man, with no Officers or morale.</source>
        <translation>Una piramide per uomo, senza ufficiali né morale.</translation>
    </message>
    <message>
        <source>One to one</source>
        <translation>Uno a uno</translation>
    </message>
    <message>
        <source>Percentage losses on stand rosters, with no dice.</source>
        <translation>Perdite in percentuale sulle basette, senza dadi.</translation>
    </message>
    <message>
        <source>Pyramid sheets, Officers and morale.</source>
        <translation>Schede a piramidi, ufficiali e morale.</translation>
    </message>
    <message>
        <source>Pyramid sheets, with artillery by average dice less range.</source>
        <translation>Schede a piramidi; artiglieria a dadi meno la distanza.</translation>
    </message>
    <message>
        <source>Pyramid sheets, with artillery scaled for larger figures.</source>
        <translation>Schede a piramidi; artiglieria per figure più grandi.</translation>
    </message>
    <message>
        <source>Skirmish</source>
        <translation>Schermaglia</translation>
    </message>
    <message>
        <source>Skirmishers</source>
        <translation>Schermagliatori</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Quadrato</translation>
    </message>
    <message>
        <source>Ammo</source>
        <translation>Munizioni</translation>
    </message>
    <message>
        <source>Artillery</source>
        <translation>Artiglieria</translation>
    </message>
    <message>
        <source>Disordered</source>
        <translation>In disordine</translation>
    </message>
    <message>
        <source>Does not shoot</source>
        <translation>Non tira</translation>
    </message>
    <message>
        <source>Elite</source>
        <translation>Scelta</translation>
    </message>
    <message>
        <source>Fatigue</source>
        <translation>Fatica</translation>
    </message>
    <message>
        <source>Halted</source>
        <translation>Fermo</translation>
    </message>
    <message>
        <source>Hit tracks</source>
        <translation>Tracciati dei colpi</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Colpi</translation>
    </message>
    <message>
        <source>Out of ammo</source>
        <translation>Senza munizioni</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Inchiodata</translation>
    </message>
    <message>
        <source>Pyramid sheets and Officers. The players resolve fire, melee and morale themselves.</source>
        <translation>Schede a piramidi e Ufficiali. I giocatori risolvono da sé tiro, mischia e morale.</translation>
    </message>
    <message>
        <source>Pyramids, damage only</source>
        <translation>Piramidi, solo danni</translation>
    </message>
    <message>
        <source>Raw</source>
        <translation>Recluta</translation>
    </message>
    <message>
        <source>Routed</source>
        <translation>In fuga</translation>
    </message>
    <message>
        <source>Saving throw</source>
        <translation>Tiro salvezza</translation>
    </message>
    <message>
        <source>Shaken</source>
        <translation>Scossa</translation>
    </message>
    <message>
        <source>Strength boxes</source>
        <translation>Caselle di forza</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Forza</translation>
    </message>
    <message>
        <source>Tired</source>
        <translation>Stanca</translation>
    </message>
    <message>
        <source>Veteran</source>
        <translation>Veterana</translation>
    </message>
    <message>
        <source>A row of hits for each unit, and brigades that break.</source>
        <translation>Una fila di colpi per unità, e brigate che cedono.</translation>
    </message>
    <message>
        <source>Strength boxes that give the dice, with ammunition.</source>
        <translation>Caselle di forza che danno i dadi, con munizioni.</translation>
    </message>
    <message>
        <source>A command throw</source>
        <translation>Un tiro di comando</translation>
    </message>
    <message>
        <source>A fire table</source>
        <translation>Una tabella di fuoco</translation>
    </message>
    <message>
        <source>A test of nerve</source>
        <translation>Una prova di nervi</translation>
    </message>
    <message>
        <source>Adds 1 in a fight, and throws for the side’s orders.</source>
        <translation>Aggiunge 1 in combattimento e tira per gli ordini della parte.</translation>
    </message>
    <message>
        <source>Adds 1 to its morale tests.</source>
        <translation>Aggiunge 1 alle sue prove di morale.</translation>
    </message>
    <message>
        <source>Adds 2 to its morale tests.</source>
        <translation>Aggiunge 2 alle sue prove di morale.</translation>
    </message>
    <message>
        <source>Against foot</source>
        <translation>Contro i fanti</translation>
    </message>
    <message>
        <source>Against horse</source>
        <translation>Contro i cavalieri</translation>
    </message>
    <message>
        <source>An opposed throw</source>
        <translation>Un tiro contrapposto</translation>
    </message>
    <message>
        <source>Archers</source>
        <translation>Arcieri</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>Armatura</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Attacco</translation>
    </message>
    <message>
        <source>Attacking</source>
        <translation>Attacco a</translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation>Attacchi</translation>
    </message>
    <message>
        <source>Charging</source>
        <translation>In carica</translation>
    </message>
    <message>
        <source>Close range</source>
        <translation>Corta distanza</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Comando</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>Copertura</translation>
    </message>
    <message>
        <source>Cowed</source>
        <translation>Intimorita</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Danni</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Difesa</translation>
    </message>
    <message>
        <source>Enemies beside it</source>
        <translation>Nemici accanto</translation>
    </message>
    <message>
        <source>Factor</source>
        <translation>Fattore</translation>
    </message>
    <message>
        <source>Fierce</source>
        <translation>Feroce</translation>
    </message>
    <message>
        <source>Fight</source>
        <translation>Combatti</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Fuoco</translation>
    </message>
    <message>
        <source>Firepower</source>
        <translation>Potenza di fuoco</translation>
    </message>
    <message>
        <source>Friends beside it</source>
        <translation>Amici accanto</translation>
    </message>
    <message>
        <source>Galling fire</source>
        <translation>Fuoco molesto</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Generale</translation>
    </message>
    <message>
        <source>Goes to ground</source>
        <translation>Si getta a terra</translation>
    </message>
    <message>
        <source>Guards</source>
        <translation>Guardie</translation>
    </message>
    <message>
        <source>Handfuls of dice</source>
        <translation>Manciate di dadi</translation>
    </message>
    <message>
        <source>Hits and saves</source>
        <translation>Colpi e salvezze</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Resiste</translation>
    </message>
    <message>
        <source>Horse needs 6 to hurt it from the front, and it hits horse on 4 or more.</source>
        <translation>Di fronte la cavalleria la ferisce solo con 6, ed essa colpisce la cavalleria con 4 o più.</translation>
    </message>
    <message>
        <source>In the flank</source>
        <translation>Sul fianco</translation>
    </message>
    <message>
        <source>Is cowed</source>
        <translation>È intimorita</translation>
    </message>
    <message>
        <source>Leadership</source>
        <translation>Comando</translation>
    </message>
    <message>
        <source>Melee</source>
        <translation>Mischia</translation>
    </message>
    <message>
        <source>Melee (house rule)</source>
        <translation>Mischia (regola della casa)</translation>
    </message>
    <message>
        <source>Mighty</source>
        <translation>Possente</translation>
    </message>
    <message>
        <source>Morale test</source>
        <translation>Prova di morale</translation>
    </message>
    <message>
        <source>Needs 1 less to wound.</source>
        <translation>Ferisce con 1 in meno.</translation>
    </message>
    <message>
        <source>Nerve</source>
        <translation>Nervi</translation>
    </message>
    <message>
        <source>No effect</source>
        <translation>Nessun effetto</translation>
    </message>
    <message>
        <source>No order</source>
        <translation>Nessun ordine</translation>
    </message>
    <message>
        <source>No orders are left. The general throws for them.</source>
        <translation>Non restano ordini. Li tira il generale.</translation>
    </message>
    <message>
        <source>One order</source>
        <translation>Un ordine</translation>
    </message>
    <message>
        <source>Only a general throws for orders.</source>
        <translation>Solo un generale tira per gli ordini.</translation>
    </message>
    <message>
        <source>Opposed throws</source>
        <translation>Tiri contrapposti</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Ordini</translation>
    </message>
    <message>
        <source>Percentage losses on stand rosters, and a melee of this project’s own.</source>
        <translation>Perdite in percentuale sulle basette, e una mischia propria di questo progetto.</translation>
    </message>
    <message>
        <source>Pikes</source>
        <translation>Picche</translation>
    </message>
    <message>
        <source>Retires one move</source>
        <translation>Arretra di un movimento</translation>
    </message>
    <message>
        <source>Riders</source>
        <translation>Cavalieri</translation>
    </message>
    <message>
        <source>Rough ground</source>
        <translation>Terreno difficile</translation>
    </message>
    <message>
        <source>Routs</source>
        <translation>Va in rotta</translation>
    </message>
    <message>
        <source>Saves</source>
        <translation>Salvezze</translation>
    </message>
    <message>
        <source>Saves in return</source>
        <translation>Salvezze in risposta</translation>
    </message>
    <message>
        <source>Shoot</source>
        <translation>Spara</translation>
    </message>
    <message>
        <source>Shooting</source>
        <translation>Tiro</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>Tiri</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Abilità</translation>
    </message>
    <message>
        <source>Spears</source>
        <translation>Lance</translation>
    </message>
    <message>
        <source>Stone-thrower</source>
        <translation>Catapulta</translation>
    </message>
    <message>
        <source>Swords</source>
        <translation>Spade</translation>
    </message>
    <message>
        <source>Takes 1 from its morale tests.</source>
        <translation>Toglie 1 alle sue prove di morale.</translation>
    </message>
    <message>
        <source>Telling fire</source>
        <translation>Fuoco efficace</translation>
    </message>
    <message>
        <source>Test of nerve</source>
        <translation>Prova di nervi</translation>
    </message>
    <message>
        <source>The attacker is destroyed</source>
        <translation>L’attaccante è distrutto</translation>
    </message>
    <message>
        <source>The attacker is thrown back</source>
        <translation>L’attaccante è respinto</translation>
    </message>
    <message>
        <source>The attacker wins</source>
        <translation>L’attaccante vince</translation>
    </message>
    <message>
        <source>The defender gives ground</source>
        <translation>Il difensore cede terreno</translation>
    </message>
    <message>
        <source>The defender is destroyed</source>
        <translation>Il difensore è distrutto</translation>
    </message>
    <message>
        <source>The defender wins</source>
        <translation>Il difensore vince</translation>
    </message>
    <message>
        <source>The fight goes on</source>
        <translation>Il combattimento continua</translation>
    </message>
    <message>
        <source>The flank</source>
        <translation>Il fianco</translation>
    </message>
    <message>
        <source>The front</source>
        <translation>Il fronte</translation>
    </message>
    <message>
        <source>The rear</source>
        <translation>Il retro</translation>
    </message>
    <message>
        <source>This unit has nothing to shoot with.</source>
        <translation>Questa unità non ha nulla con cui tirare.</translation>
    </message>
    <message>
        <source>Throw for orders, then two dice each to settle a fight.</source>
        <translation>Tira per gli ordini, poi due dadi a testa decidono un combattimento.</translation>
    </message>
    <message>
        <source>Throw to hit and to wound, count the damage, and test nerve.</source>
        <translation>Tira per colpire e per ferire, conta i danni e prova i nervi.</translation>
    </message>
    <message>
        <source>Throws each 1 to hit again.</source>
        <translation>Ritira ogni 1 per colpire.</translation>
    </message>
    <message>
        <source>To hit</source>
        <translation>Colpire</translation>
    </message>
    <message>
        <source>To hit back</source>
        <translation>Rispondere</translation>
    </message>
    <message>
        <source>To wound</source>
        <translation>Ferire</translation>
    </message>
    <message>
        <source>Two orders</source>
        <translation>Due ordini</translation>
    </message>
    <message>
        <source>Warriors</source>
        <translation>Guerrieri</translation>
    </message>
    <message>
        <source>Withering fire</source>
        <translation>Fuoco devastante</translation>
    </message>
    <message>
        <source>captured</source>
        <translation>catturata</translation>
    </message>
    <message>
        <source>destroyed</source>
        <translation>distrutta</translation>
    </message>
    <message>
        <source>routed</source>
        <translation>sbaragliata</translation>
    </message>
    <message>
        <source>withdrawn</source>
        <translation>ritirata</translation>
    </message>
</context>
<context>
    <name>TableView</name>
    <message>
        <source>That action is no longer in the log.</source>
        <translation>Quell’azione non è più nel registro.</translation>
    </message>
    <message>
        <source>That fight is no longer open.</source>
        <translation>Quello scontro non è più aperto.</translation>
    </message>
    <message>
        <source>That is for the other side or the umpire to do.</source>
        <translation>Tocca all’altra parte o all’arbitro.</translation>
    </message>
</context>
<context>
    <name>Tr</name>
    <message>
        <source>A battle sheet for tabletop miniature wargames.</source>
        <translation>Una scheda di battaglia per wargame di miniature.</translation>
    </message>
    <message>
        <source>The library to use, in place of the one in your data folder.</source>
        <translation>L’archivio da usare, invece di quello nella cartella dei dati.</translation>
    </message>
    <message>
        <source>The session to use, in place of the newest.</source>
        <translation>La partita da usare, invece della più recente.</translation>
    </message>
    <message>
        <source>A scenario or a session file to open.</source>
        <translation>Uno scenario o un file di partita da aprire.</translation>
    </message>
    <message>
        <source>The line is over the limit of %1 KB.</source>
        <translation>La riga supera il limite di %1 KB.</translation>
    </message>
    <message>
        <source>The library has no session yet. Start one with “new”.</source>
        <translation>L’archivio non ha ancora partite. Iniziane una con «new».</translation>
    </message>
    <message>
        <source>The library has no session %1.</source>
        <translation>L’archivio non ha la partita %1.</translation>
    </message>
    <message>
        <source>Try “battlesheet-cli --help”.</source>
        <translation>Prova «battlesheet-cli --help».</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>riga %1</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>Mostra questo aiuto.</translation>
    </message>
    <message>
        <source>Shows the version.</source>
        <translation>Mostra la versione.</translation>
    </message>
    <message>
        <source>Usage: battlesheet-cli %1 [options]</source>
        <translation>Uso: battlesheet-cli %1 [opzioni]</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opzioni</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>Non esiste il comando «%1».</translation>
    </message>
    <message>
        <source>Give a command.</source>
        <translation>Indica un comando.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>It must not be blank.</source>
        <translation>Non può essere vuoto.</translation>
    </message>
    <message>
        <source>Standard output cannot be written.</source>
        <translation>Impossibile scrivere sull’output standard.</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>Il file da scrivere.</translation>
    </message>
    <message>
        <source>a4 or letter, in place of the usual paper where you are.</source>
        <translation>a4 o letter, invece della carta usuale nel tuo paese.</translation>
    </message>
    <message>
        <source>The margin in millimetres.</source>
        <translation>Il margine in millimetri.</translation>
    </message>
    <message>
        <source>It is missing.</source>
        <translation>Il valore manca.</translation>
    </message>
    <message>
        <source>“%1” is unknown. It must be one of: %2.</source>
        <translation>«%1» è sconosciuto. Valori possibili: %2.</translation>
    </message>
    <message>
        <source>The file is missing or empty.</source>
        <translation>Il file manca o è vuoto.</translation>
    </message>
    <message>
        <source>There is no sound backup.</source>
        <translation>Non c’è alcuna copia di sicurezza integra.</translation>
    </message>
    <message>
        <source>The earlier library is kept as %1.</source>
        <translation>L’archivio precedente è conservato come %1.</translation>
    </message>
    <message>
        <source>Makes a checked copy of the library.</source>
        <translation>Crea una copia verificata dell’archivio.</translation>
    </message>
    <message>
        <source>Puts a backup, or the newest sound one, in the library&apos;s place.</source>
        <translation>Sostituisce l’archivio con una copia, o con l’ultima integra.</translation>
    </message>
    <message>
        <source>Writes one session to a file of its own.</source>
        <translation>Scrive una partita in un file a sé.</translation>
    </message>
    <message>
        <source>Choose the sheet that holds the units: %1.</source>
        <translation>Scegli il foglio che contiene le unità: %1.</translation>
    </message>
    <message>
        <source>There is no column “%1”.</source>
        <translation>Non esiste la colonna «%1».</translation>
    </message>
    <message>
        <source>Nothing is imported. The options --rules, --default-type, --type, --column and --men-per-figure say what a list leaves open.</source>
        <translation>Nulla è stato importato. Le opzioni --rules, --default-type, --type, --column e --men-per-figure chiariscono ciò che una lista lascia aperto.</translation>
    </message>
    <message>
        <source>A battle has two sides, and this list has more: %1.</source>
        <translation>Una battaglia ha due parti, e questa lista ne ha di più: %1.</translation>
    </message>
    <message>
        <source>The rule set whose unit types to use, in place of the one that fits best.</source>
        <translation>Il regolamento di cui usare i tipi di unità, invece del più adatto.</translation>
    </message>
    <message>
        <source>The type of units whose own is blank or unknown.</source>
        <translation>Il tipo delle unità il cui tipo è vuoto o sconosciuto.</translation>
    </message>
    <message>
        <source>How many men a figure stands for.</source>
        <translation>Quanti uomini rappresenta una figura.</translation>
    </message>
    <message>
        <source>What an unknown type means, such as Hussars=light-cavalry.</source>
        <translation>Il significato di un tipo sconosciuto, come Ussari=light-cavalry.</translation>
    </message>
    <message>
        <source>What a column holds, such as Size=stands or C=unit.</source>
        <translation>Il contenuto di una colonna, come Forza=stands o C=unit.</translation>
    </message>
    <message>
        <source>Adds an exported session to the library, and prints its id.</source>
        <translation>Aggiunge una partita esportata all’archivio e ne stampa l’id.</translation>
    </message>
    <message>
        <source>Bound %1</source>
        <translation>Turno %1</translation>
    </message>
    <message>
        <source>Victory for %1</source>
        <translation>Vittoria per %1</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Pareggio</translation>
    </message>
    <message>
        <source>Lists the sessions in the library.</source>
        <translation>Elenca le partite nell’archivio.</translation>
    </message>
    <message>
        <source>Prints JSON.</source>
        <translation>Stampa JSON.</translation>
    </message>
    <message>
        <source>Gives the exact odds of each action line, and changes nothing.</source>
        <translation>Dà le probabilità esatte di ogni riga di azione, senza cambiare nulla.</translation>
    </message>
    <message>
        <source>No backup could be made. %1</source>
        <translation>Non è stato possibile fare una copia di sicurezza. %1</translation>
    </message>
    <message>
        <source>Plays actions, one JSON object a line.</source>
        <translation>Gioca azioni, un oggetto JSON per riga.</translation>
    </message>
    <message>
        <source>No unit has the player “%1”.</source>
        <translation>Nessuna unità ha il giocatore «%1».</translation>
    </message>
    <message>
        <source>These choices leave nothing to print.</source>
        <translation>Con queste scelte non c’è nulla da stampare.</translation>
    </message>
    <message>
        <source>Any of %1, with commas, or all.</source>
        <translation>A scelta tra %1, con virgole, oppure all.</translation>
    </message>
    <message>
        <source>Leaves out the damage so far.</source>
        <translation>Omette i danni subiti.</translation>
    </message>
    <message>
        <source>Only this side.</source>
        <translation>Solo questa parte.</translation>
    </message>
    <message>
        <source>Only this player’s units.</source>
        <translation>Solo le unità di questo giocatore.</translation>
    </message>
    <message>
        <source>Only these units, with commas.</source>
        <translation>Solo queste unità, con virgole.</translation>
    </message>
    <message>
        <source>A label for every stand</source>
        <translation>Un’etichetta per basetta</translation>
    </message>
    <message>
        <source>Prints unit data sheets, or other pages, to a PDF.</source>
        <translation>Stampa le schede delle unità, o altre pagine, in PDF.</translation>
    </message>
    <message>
        <source>The name must end in .html, .pdf, .md or .csv.</source>
        <translation>Il nome deve finire con .html, .pdf, .md o .csv.</translation>
    </message>
    <message>
        <source>Writes the after-action report as HTML, PDF, Markdown or CSV.</source>
        <translation>Scrive il rapporto di battaglia in HTML, PDF, Markdown o CSV.</translation>
    </message>
    <message>
        <source>Lists the rule sets, or prints one as a file to edit.</source>
        <translation>Elenca i regolamenti, o ne stampa uno come file da modificare.</translation>
    </message>
    <message>
        <source>morale %1</source>
        <translation>morale %1</translation>
    </message>
    <message numerus="yes">
        <source>%n Officer(s) in reserve</source>
        <translation>
            <numerusform>%n ufficiale in riserva</numerusform>
            <numerusform>%n ufficiali in riserva</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n Officer(s)</source>
        <translation>
            <numerusform>%n ufficiale</numerusform>
            <numerusform>%n ufficiali</numerusform>
        </translation>
    </message>
    <message>
        <source>control %1</source>
        <translation>controllo %1</translation>
    </message>
    <message>
        <source>It must be a whole number.</source>
        <translation>Serve un numero intero.</translation>
    </message>
    <message>
        <source>Shows the sheets as text, or the state as JSON.</source>
        <translation>Mostra le schede come testo, o lo stato come JSON.</translation>
    </message>
    <message>
        <source>After the first N actions.</source>
        <translation>Dopo le prime N azioni.</translation>
    </message>
    <message>
        <source>Armies</source>
        <translation>Eserciti</translation>
    </message>
    <message>
        <source>New army</source>
        <translation>Nuovo esercito</translation>
    </message>
    <message>
        <source>Import a file…</source>
        <translation>Importa un file…</translation>
    </message>
    <message>
        <source>Paste a list…</source>
        <translation>Incolla una lista…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Stampa…</translation>
    </message>
    <message>
        <source>New battle…</source>
        <translation>Nuova battaglia…</translation>
    </message>
    <message>
        <source>This change is not saved. %1</source>
        <translation>Questa modifica non è salvata. %1</translation>
    </message>
    <message>
        <source>This is deleted. Restore it to use it.</source>
        <translation>Questo è eliminato. Ripristinalo per usarlo.</translation>
    </message>
    <message>
        <source>Army lists</source>
        <translation>Liste d’esercito</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Tutti i file</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Salvato come %1.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regole</translation>
    </message>
    <message>
        <source>Officers in reserve</source>
        <translation>Ufficiali in riserva</translation>
    </message>
    <message>
        <source>Add troop</source>
        <translation>Nuovo gruppo</translation>
    </message>
    <message>
        <source>Add unit</source>
        <translation>Nuova unità</translation>
    </message>
    <message>
        <source>Add several…</source>
        <translation>Più unità…</translation>
    </message>
    <message>
        <source>Edit selected…</source>
        <translation>Modifica…</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplica</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Rimuovi</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Su</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Giù</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Ripeti</translation>
    </message>
    <message>
        <source>Troop %1</source>
        <translation>Gruppo %1</translation>
    </message>
    <message>
        <source>&amp;Open a scenario…</source>
        <translation>&amp;Apri uno scenario…</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Scenario</translation>
    </message>
    <message>
        <source>Save as a scenario…</source>
        <translation>Salva come scenario…</translation>
    </message>
    <message>
        <source>Re&amp;match…</source>
        <translation>Ri&amp;vincita…</translation>
    </message>
    <message>
        <source>Import an army</source>
        <translation>Importa un esercito</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nessuna</translation>
    </message>
    <message>
        <source>Not given</source>
        <translation>Non indicato</translation>
    </message>
    <message>
        <source>Unknown types</source>
        <translation>Tipi sconosciuti</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Foglio</translation>
    </message>
    <message>
        <source>Header row</source>
        <translation>Riga d’intestazione</translation>
    </message>
    <message>
        <source>Men a figure</source>
        <translation>Uomini per figura</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Osservazioni</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importa</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Colonna %1</translation>
    </message>
    <message>
        <source>(and %1 more)</source>
        <translation>(e %1 in più)</translation>
    </message>
    <message>
        <source>Nothing is imported until the marked remarks are put right.</source>
        <translation>Nulla viene importato finché le osservazioni segnate non sono risolte.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Scegli…</translation>
    </message>
    <message>
        <source>No type</source>
        <translation>Senza tipo</translation>
    </message>
    <message>
        <source>Every row is read.</source>
        <translation>Tutte le righe sono state lette.</translation>
    </message>
    <message>
        <source>New battle</source>
        <translation>Nuova battaglia</translation>
    </message>
    <message>
        <source>%1 (as in the scenario)</source>
        <translation>%1 (come nello scenario)</translation>
    </message>
    <message>
        <source>Sample: %1</source>
        <translation>Esempio: %1</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titolo</translation>
    </message>
    <message>
        <source>First side to act</source>
        <translation>Parte che inizia</translation>
    </message>
    <message>
        <source>Second side</source>
        <translation>Seconda parte</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>Scambia le parti</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inizia</translation>
    </message>
    <message>
        <source>Bring your own army…</source>
        <translation>Porta il tuo esercito…</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contro %2</translation>
    </message>
    <message>
        <source>Colour…</source>
        <translation>Colore…</translation>
    </message>
    <message>
        <source>Army</source>
        <translation>Esercito</translation>
    </message>
    <message>
        <source>Officers</source>
        <translation>Ufficiali</translation>
    </message>
    <message>
        <source>Troop</source>
        <translation>Gruppo</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <translation>
            <numerusform>%n unità</numerusform>
            <numerusform>%n unità</numerusform>
        </translation>
    </message>
    <message>
        <source>Reserve</source>
        <translation>Riserva</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatico</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>Invariato</translation>
    </message>
    <message>
        <source>Add several units</source>
        <translation>Aggiungi più unità</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Quante</translation>
    </message>
    <message>
        <source>Each gets a number after it</source>
        <translation>Ognuna riceve un numero</translation>
    </message>
    <message numerus="yes">
        <source>Edit %n unit(s)</source>
        <translation>
            <numerusform>Modifica %n unità</numerusform>
            <numerusform>Modifica %n unità</numerusform>
        </translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Stands</source>
        <translation>Basette</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Figure</translation>
    </message>
    <message>
        <source>Ranks</source>
        <translation>Ranghi</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Giocatore</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Modifiers</source>
        <translation>Modificatori</translation>
    </message>
    <message>
        <source>Which unit is the target?</source>
        <translation>Quale unità è il bersaglio?</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mossa</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Fuoco</translation>
    </message>
    <message>
        <source>Bombard</source>
        <translation>Cannoni</translation>
    </message>
    <message>
        <source>Volley</source>
        <translation>Salva</translation>
    </message>
    <message>
        <source>Charge</source>
        <translation>Carica</translation>
    </message>
    <message>
        <source>Melee</source>
        <translation>Mischia</translation>
    </message>
    <message>
        <source>Morale</source>
        <translation>Morale</translation>
    </message>
    <message>
        <source>Rally</source>
        <translation>Riordino</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Modifica</translation>
    </message>
    <message>
        <source>&amp;Find a unit, or type a command</source>
        <translation>&amp;Cerca un’unità o digita un comando</translation>
    </message>
    <message>
        <source>Add a &amp;note</source>
        <translation>Aggiungi una &amp;nota</translation>
    </message>
    <message>
        <source>Go to the &amp;armies</source>
        <translation>Vai agli &amp;eserciti</translation>
    </message>
    <message>
        <source>Go to the large &amp;sheet</source>
        <translation>Vai alla &amp;scheda grande</translation>
    </message>
    <message>
        <source>&amp;Battle</source>
        <translation>&amp;Battaglia</translation>
    </message>
    <message>
        <source>Try every &amp;rally</source>
        <translation>Tenta ogni &amp;riordino</translation>
    </message>
    <message>
        <source>Test every troop to &amp;move</source>
        <translation>Prova il &amp;movimento di ogni gruppo</translation>
    </message>
    <message>
        <source>End half-bound</source>
        <translation>Chiudi il semiturno</translation>
    </message>
    <message>
        <source>Bring on a &amp;late unit…</source>
        <translation>Fai entrare un rin&amp;forzo…</translation>
    </message>
    <message>
        <source>Scoreboard</source>
        <translation>Tabellone</translation>
    </message>
    <message>
        <source>Throws its own &amp;dice</source>
        <translation>Tira i propri &amp;dadi</translation>
    </message>
    <message>
        <source>&amp;Chooses its own boxes and lost Officers</source>
        <translation>&amp;Sceglie le caselle e gli ufficiali persi</translation>
    </message>
    <message>
        <source>&amp;Unit</source>
        <translation>&amp;Unità</translation>
    </message>
    <message>
        <source>Take off a figure</source>
        <translation>Togli una figura</translation>
    </message>
    <message>
        <source>Put back a figure</source>
        <translation>Rimetti una figura</translation>
    </message>
    <message>
        <source>Take off a stand</source>
        <translation>Togli una basetta</translation>
    </message>
    <message>
        <source>Put back a stand</source>
        <translation>Rimetti una basetta</translation>
    </message>
    <message>
        <source>Mark as falling back</source>
        <translation>Segna in ritirata</translation>
    </message>
    <message>
        <source>Mark as steady</source>
        <translation>Segna come salda</translation>
    </message>
    <message>
        <source>&amp;Officers</source>
        <translation>Uffi&amp;ciali</translation>
    </message>
    <message>
        <source>From the reserve to this troop</source>
        <translation>Dalla riserva a questo gruppo</translation>
    </message>
    <message>
        <source>From this troop to the reserve</source>
        <translation>Da questo gruppo alla riserva</translation>
    </message>
    <message>
        <source>Umpire: add one to this troop</source>
        <translation>Arbitro: aggiungine uno a questo gruppo</translation>
    </message>
    <message>
        <source>Umpire: remove one from this troop</source>
        <translation>Arbitro: togline uno da questo gruppo</translation>
    </message>
    <message>
        <source>Umpire: remove one from the reserve</source>
        <translation>Arbitro: togline uno dalla riserva</translation>
    </message>
    <message>
        <source>Abandon this action</source>
        <translation>Abbandona questa azione</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>Annulla: %1</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>Ripeti: %1</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Distanza</translation>
    </message>
    <message>
        <source>Shot</source>
        <translation>Munizione</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Bersaglio</translation>
    </message>
    <message>
        <source>What is the range?</source>
        <translation>Qual è la distanza?</translation>
    </message>
    <message numerus="yes">
        <source>%n average (die|dice)</source>
        <translation>
            <numerusform>%n dado medio</numerusform>
            <numerusform>%n dadi medi</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 yards</source>
        <translation>%1 iarde</translation>
    </message>
    <message numerus="yes">
        <source>At most %n figure(s)</source>
        <translation>
            <numerusform>Al massimo %n figura</numerusform>
            <numerusform>Al massimo %n figure</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n (man|men)</source>
        <translation>
            <numerusform>%n uomo</numerusform>
            <numerusform>%n uomini</numerusform>
        </translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Comando</translation>
    </message>
    <message>
        <source>Type a command or a name</source>
        <translation>Digita un comando o un nome</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Invio</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Riprova</translation>
    </message>
    <message>
        <source>This action is not saved, and does not count yet.</source>
        <translation>Questa azione non è salvata e non conta ancora.</translation>
    </message>
    <message>
        <source>Click the target. Escape abandons.</source>
        <translation>Fai clic sul bersaglio. Esc abbandona.</translation>
    </message>
    <message>
        <source>The result stands, and play may go on.</source>
        <translation>Il risultato resta, e si può continuare a giocare.</translation>
    </message>
    <message>
        <source>%1 as the firer sees it, counted from the front right</source>
        <translation>%1 vista da chi spara, contando dal davanti a destra</translation>
    </message>
    <message>
        <source>%1 with its ranks closed</source>
        <translation>%1 a ranghi serrati</translation>
    </message>
    <message>
        <source>own dice</source>
        <translation>dadi propri</translation>
    </message>
    <message>
        <source>app&apos;s dice</source>
        <translation>dadi dell’app</translation>
    </message>
    <message>
        <source>owner picks</source>
        <translation>sceglie il giocatore</translation>
    </message>
    <message>
        <source>app picks</source>
        <translation>sceglie l’app</translation>
    </message>
    <message>
        <source>Support for %1, within %2</source>
        <translation>Supporto a %1, entro %2</translation>
    </message>
    <message>
        <source>No support</source>
        <translation>Nessun supporto</translation>
    </message>
    <message>
        <source>End the half-bound to see whether a side is beaten.</source>
        <translation>Chiudi il semiturno per vedere se una parte è battuta.</translation>
    </message>
    <message>
        <source>Muskets</source>
        <translation>Moschetti</translation>
    </message>
    <message>
        <source>All the living</source>
        <translation>Tutti i vivi</translation>
    </message>
    <message>
        <source>A late unit</source>
        <translation>Un rinforzo</translation>
    </message>
    <message>
        <source>As the type has</source>
        <translation>Secondo il tipo</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Figura</translation>
    </message>
    <message>
        <source>Stand</source>
        <translation>Basetta</translation>
    </message>
    <message>
        <source>Firers</source>
        <translation>Tiratori</translation>
    </message>
    <message>
        <source>Percentage</source>
        <translation>Percentuale</translation>
    </message>
    <message>
        <source>%1 fires back at once</source>
        <translation>%1 risponde nello stesso momento</translation>
    </message>
    <message>
        <source>A name for this percentage, then Enter</source>
        <translation>Un nome per questa percentuale, poi Invio</translation>
    </message>
    <message>
        <source>What is the percentage?</source>
        <translation>Qual è la percentuale?</translation>
    </message>
    <message>
        <source>Named</source>
        <translation>Con nome</translation>
    </message>
    <message>
        <source>Name this percentage…</source>
        <translation>Dai un nome a questa percentuale…</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Confronta con</translation>
    </message>
    <message>
        <source>Match-ups</source>
        <translation>Confronti</translation>
    </message>
    <message>
        <source>Artillery</source>
        <translation>Artiglieria</translation>
    </message>
    <message>
        <source>Fire depends on the firer&apos;s stands and Officers, whatever its type.</source>
        <translation>Il fuoco dipende dalle basette e dagli ufficiali di chi spara, non dal tipo.</translation>
    </message>
    <message>
        <source>Attacker</source>
        <translation>Attaccante</translation>
    </message>
    <message>
        <source>Defender</source>
        <translation>Difensore</translation>
    </message>
    <message>
        <source>With support</source>
        <translation>Con supporto</translation>
    </message>
    <message>
        <source>Battery</source>
        <translation>Batteria</translation>
    </message>
    <message>
        <source>Target class</source>
        <translation>Classe del bersaglio</translation>
    </message>
    <message>
        <source>Choose a rule set that plays this.</source>
        <translation>Scegli un regolamento che lo preveda.</translation>
    </message>
    <message>
        <source>Catch-up from paper</source>
        <translation>Aggiornamento dalla carta</translation>
    </message>
    <message>
        <source>Troops</source>
        <translation>Gruppi</translation>
    </message>
    <message>
        <source>Enter as one step</source>
        <translation>Inserisci in un solo passo</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Half-bounds ended on paper</source>
        <translation>Semiturni chiusi su carta</translation>
    </message>
    <message>
        <source>In reserve</source>
        <translation>In riserva</translation>
    </message>
    <message>
        <source>Figures lost</source>
        <translation>Figure perse</translation>
    </message>
    <message>
        <source>What you have copied is not entered yet. Cancel again to throw it away.</source>
        <translation>Ciò che hai ricopiato non è ancora inserito. Annulla di nuovo per scartarlo.</translation>
    </message>
    <message>
        <source>What to print</source>
        <translation>Cosa stampare</translation>
    </message>
    <message>
        <source>Unit data sheets</source>
        <translation>Schede delle unità</translation>
    </message>
    <message>
        <source>Unit cards</source>
        <translation>Carte delle unità</translation>
    </message>
    <message>
        <source>Base labels</source>
        <translation>Etichette per basette</translation>
    </message>
    <message>
        <source>Umpire’s summary</source>
        <translation>Riepilogo dell’arbitro</translation>
    </message>
    <message>
        <source>Quick reference</source>
        <translation>Riferimento rapido</translation>
    </message>
    <message>
        <source>Blank, without today’s damage</source>
        <translation>In bianco, senza i danni di oggi</translation>
    </message>
    <message>
        <source>For whom</source>
        <translation>Per chi</translation>
    </message>
    <message>
        <source>The whole battle</source>
        <translation>Tutta la battaglia</translation>
    </message>
    <message>
        <source>The whole army</source>
        <translation>Tutto l’esercito</translation>
    </message>
    <message>
        <source>Side: %1</source>
        <translation>Parte: %1</translation>
    </message>
    <message>
        <source>Player: %1</source>
        <translation>Giocatore: %1</translation>
    </message>
    <message>
        <source>Selected units</source>
        <translation>Unità selezionate</translation>
    </message>
    <message>
        <source>Making the pages…</source>
        <translation>Creazione delle pagine…</translation>
    </message>
    <message>
        <source>Print preview</source>
        <translation>Anteprima di stampa</translation>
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
        <translation>Adatta alla larghezza della pagina</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Carta</translation>
    </message>
    <message>
        <source>Margins</source>
        <translation>Margini</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Salva come PDF…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
    <message numerus="yes">
        <source>%n page(s)</source>
        <translation>
            <numerusform>%n pagina</numerusform>
            <numerusform>%n pagine</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Annullato.</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>Inviato alla stampante.</translation>
    </message>
    <message>
        <source>Put this action right…</source>
        <translation>Correggi questa azione…</translation>
    </message>
    <message>
        <source>Add a note at this moment</source>
        <translation>Aggiungi una nota in questo momento</translation>
    </message>
    <message>
        <source>Unit or troop</source>
        <translation>Unità o gruppo</translation>
    </message>
    <message>
        <source>Kind of action</source>
        <translation>Tipo di azione</translation>
    </message>
    <message>
        <source>All kinds</source>
        <translation>Tutti i tipi</translation>
    </message>
    <message>
        <source>By hand</source>
        <translation>A mano</translation>
    </message>
    <message>
        <source>Half-bounds</source>
        <translation>Semiturni</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Registro</translation>
    </message>
    <message>
        <source>All units</source>
        <translation>Tutte le unità</translation>
    </message>
    <message>
        <source>Before the first action</source>
        <translation>Prima della prima azione</translation>
    </message>
    <message>
        <source>Drag the timeline, or pick an action in the log.</source>
        <translation>Trascina la linea del tempo, o scegli un’azione nel registro.</translation>
    </message>
    <message>
        <source>lost: %1, %2</source>
        <translation>perdite: %1, %2</translation>
    </message>
    <message numerus="yes">
        <source>%n Set(s)</source>
        <translation>
            <numerusform>%n piramide</numerusform>
            <numerusform>%n piramidi</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n box(es)</source>
        <translation>
            <numerusform>%n casella</numerusform>
            <numerusform>%n caselle</numerusform>
        </translation>
    </message>
    <message>
        <source>No result yet</source>
        <translation>Ancora nessun risultato</translation>
    </message>
    <message>
        <source>Put action %1 right</source>
        <translation>Correggi l’azione %1</translation>
    </message>
    <message>
        <source>What changes</source>
        <translation>Cosa cambia</translation>
    </message>
    <message>
        <source>Was</source>
        <translation>Prima</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>Dopo</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>Conferma</translation>
    </message>
    <message>
        <source>Strike it out</source>
        <translation>Cancellala</translation>
    </message>
    <message>
        <source>Amend it</source>
        <translation>Modificala</translation>
    </message>
    <message>
        <source>That action is no longer in the log.</source>
        <translation>Quell’azione non è più nel registro.</translation>
    </message>
    <message>
        <source>Change what was wrong, and see here what comes of it.</source>
        <translation>Cambia ciò che era sbagliato, e guarda qui cosa ne segue.</translation>
    </message>
    <message>
        <source>Action %1</source>
        <translation>Azione %1</translation>
    </message>
    <message>
        <source>No longer holds. %1</source>
        <translation>Non vale più. %1</translation>
    </message>
    <message>
        <source>Struck out</source>
        <translation>Cancellata</translation>
    </message>
    <message>
        <source>The app made a throw that was not needed before.</source>
        <translation>L’app ha fatto un tiro che prima non serviva.</translation>
    </message>
    <message>
        <source>What the owner chose can no longer be chosen, so the app chose.</source>
        <translation>La scelta del giocatore non è più possibile, quindi ha scelto l’app.</translation>
    </message>
    <message>
        <source>Not in the battle</source>
        <translation>Non in battaglia</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Risultato</translation>
    </message>
    <message>
        <source>Turning points</source>
        <translation>Momenti decisivi</translation>
    </message>
    <message>
        <source>Action %1 was put right. It had been: %2</source>
        <translation>L’azione %1 è stata corretta. Era: %2</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Bilanci</translation>
    </message>
    <message>
        <source>Battles</source>
        <translation>Battaglie</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Vinte</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perse</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Pari</translation>
    </message>
    <message>
        <source>Sets
dealt</source>
        <translation>Piramidi
inflitte</translation>
    </message>
    <message>
        <source>Sets
lost</source>
        <translation>Piramidi
perse</translation>
    </message>
    <message>
        <source>Figures
dealt</source>
        <translation>Figure
abbattute</translation>
    </message>
    <message>
        <source>Figures
lost</source>
        <translation>Figure
perse</translation>
    </message>
    <message>
        <source>Melees
won</source>
        <translation>Mischie
vinte</translation>
    </message>
    <message>
        <source>Units
lost</source>
        <translation>Unità
perse</translation>
    </message>
    <message>
        <source>Reading session %1 of %2…</source>
        <translation>Lettura della partita %1 di %2…</translation>
    </message>
    <message>
        <source>Give units a player on the Armies page, and each player’s record appears here.</source>
        <translation>Assegna un giocatore alle unità nella pagina Eserciti, e qui comparirà il bilancio di ognuno.</translation>
    </message>
    <message>
        <source>Records appear here once a battle has been played.</source>
        <translation>I bilanci compaiono qui dopo che si è giocata una battaglia.</translation>
    </message>
    <message numerus="yes">
        <source>%n session(s) could not be read.</source>
        <translation>
            <numerusform>Impossibile leggere %n partita.</numerusform>
            <numerusform>Impossibile leggere %n partite.</numerusform>
        </translation>
    </message>
    <message>
        <source>against %1</source>
        <translation>contro %1</translation>
    </message>
    <message>
        <source>Sessions</source>
        <translation>Partite</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Schieramento</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Grafici</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>Rapporto…</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>Gioca da qui</translation>
    </message>
    <message>
        <source>Replay, read-only</source>
        <translation>Replay, sola lettura</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Pagina web</translation>
    </message>
    <message>
        <source>Markdown for a blog</source>
        <translation>Markdown per un blog</translation>
    </message>
    <message>
        <source>CSV, a row an action</source>
        <translation>CSV, una riga per azione</translation>
    </message>
    <message>
        <source>Print the sheets at this moment…</source>
        <translation>Stampa le schede in questo momento…</translation>
    </message>
    <message>
        <source>Undone.</source>
        <translation>Annullato.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 di %2</translation>
    </message>
    <message>
        <source>The note has been added.</source>
        <translation>La nota è stata aggiunta.</translation>
    </message>
    <message>
        <source>Action %1 has been put right.</source>
        <translation>L’azione %1 è stata corretta.</translation>
    </message>
    <message>
        <source>Battlesheet sessions</source>
        <translation>Partite di Battlesheet</translation>
    </message>
    <message>
        <source>Show deleted sessions</source>
        <translation>Mostra le partite eliminate</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Rivedi</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Riprendi</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Rivincita</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Rinomina…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Esporta…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Elimina</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Recupera</translation>
    </message>
    <message>
        <source>Review a finished sample</source>
        <translation>Rivedi un esempio concluso</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importa…</translation>
    </message>
    <message>
        <source>No deleted session was found.</source>
        <translation>Nessuna partita eliminata trovata.</translation>
    </message>
    <message>
        <source>No session was found. Every battle that you start appears here; or review the finished sample.</source>
        <translation>Nessuna partita trovata. Ogni battaglia iniziata compare qui; oppure rivedi l’esempio concluso.</translation>
    </message>
    <message>
        <source>“%1” has been deleted.</source>
        <translation>«%1» è stata eliminata.</translation>
    </message>
    <message>
        <source>“%1” is back.</source>
        <translation>«%1» è stata recuperata.</translation>
    </message>
    <message>
        <source>Armies’ records</source>
        <translation>Bilancio degli eserciti</translation>
    </message>
    <message>
        <source>Players’ records</source>
        <translation>Bilancio dei giocatori</translation>
    </message>
    <message>
        <source>Units’ service</source>
        <translation>Stato di servizio delle unità</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Cerca</translation>
    </message>
    <message>
        <source>Arm</source>
        <translation>Arma</translation>
    </message>
    <message>
        <source>Infantry</source>
        <translation>Fanteria</translation>
    </message>
    <message>
        <source>Cavalry</source>
        <translation>Cavalleria</translation>
    </message>
    <message>
        <source>Rule set</source>
        <translation>Regolamento</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Descrizione</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Scheda</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>Piramidi</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Righe</translation>
    </message>
    <message>
        <source>Rows start at</source>
        <translation>Le righe iniziano a</translation>
    </message>
    <message>
        <source>Systems played</source>
        <translation>Sistemi in gioco</translation>
    </message>
    <message>
        <source>Pyramid sheets</source>
        <translation>Schede a piramidi</translation>
    </message>
    <message>
        <source>Officers and control</source>
        <translation>Ufficiali e controllo</translation>
    </message>
    <message>
        <source>Loss Number</source>
        <translation>Soglia di perdite</translation>
    </message>
    <message>
        <source>Winner of a melee</source>
        <translation>Vincitore di una mischia</translation>
    </message>
    <message>
        <source>Volleys</source>
        <translation>Salve</translation>
    </message>
    <message>
        <source>Combat Value</source>
        <translation>Valore di combattimento</translation>
    </message>
    <message>
        <source>Heavy</source>
        <translation>Pesante</translation>
    </message>
    <message>
        <source>Evades</source>
        <translation>Evade</translation>
    </message>
    <message>
        <source>Figures a stand</source>
        <translation>Figure per basetta</translation>
    </message>
    <message>
        <source>Dice, %1</source>
        <translation>Dadi, %1</translation>
    </message>
    <message>
        <source>Unit types</source>
        <translation>Tipi di unità</translation>
    </message>
    <message>
        <source>Name of a new type, which starts as the selected one</source>
        <translation>Nome di un nuovo tipo, che parte da quello selezionato</translation>
    </message>
    <message>
        <source>Officers for each troop</source>
        <translation>Ufficiali per gruppo</translation>
    </message>
    <message>
        <source>Base level</source>
        <translation>Livello base</translation>
    </message>
    <message>
        <source>For each Officer</source>
        <translation>Per ufficiale</translation>
    </message>
    <message>
        <source>Move after a failed test</source>
        <translation>Movimento dopo un fallimento</translation>
    </message>
    <message>
        <source>For each standing Set</source>
        <translation>Per piramide in piedi</translation>
    </message>
    <message>
        <source>For each stand</source>
        <translation>Per basetta</translation>
    </message>
    <message>
        <source>For support</source>
        <translation>Per il supporto</translation>
    </message>
    <message>
        <source>Range of support</source>
        <translation>Raggio del supporto</translation>
    </message>
    <message>
        <source>Second bite above</source>
        <translation>Secondo colpo oltre</translation>
    </message>
    <message>
        <source>Evading: one hit up to</source>
        <translation>Evasione: un colpo fino a</translation>
    </message>
    <message>
        <source>For each enemy Set lost</source>
        <translation>Per piramide nemica persa</translation>
    </message>
    <message>
        <source>Fire, for each stand</source>
        <translation>Fuoco, per basetta</translation>
    </message>
    <message>
        <source>Control passed</source>
        <translation>Controllo superato</translation>
    </message>
    <message>
        <source>Control failed</source>
        <translation>Controllo fallito</translation>
    </message>
    <message>
        <source>Extra for a heavy stand</source>
        <translation>Extra per basetta pesante</translation>
    </message>
    <message>
        <source>Per cent of T</source>
        <translation>Per cento di T</translation>
    </message>
    <message>
        <source>Ranks counted</source>
        <translation>Ranghi contati</translation>
    </message>
    <message>
        <source>Faces of the die</source>
        <translation>Facce del dado</translation>
    </message>
    <message>
        <source>Maximum for A, B, C</source>
        <translation>Massimo per A, B, C</translation>
    </message>
    <message>
        <source>Canister: dice fewer</source>
        <translation>Mitraglia: dadi in meno</translation>
    </message>
    <message>
        <source>Canister: maximum times</source>
        <translation>Mitraglia: massimo per</translation>
    </message>
    <message>
        <source>Divide the range by</source>
        <translation>Dividi la distanza per</translation>
    </message>
    <message>
        <source>Divide the casualties by</source>
        <translation>Dividi le perdite per</translation>
    </message>
    <message>
        <source>Yards to a table unit</source>
        <translation>Iarde per unità del tavolo</translation>
    </message>
    <message>
        <source>Each battery&apos;s dice for ball are with the unit types.</source>
        <translation>I dadi a palla di ogni batteria sono tra i tipi di unità.</translation>
    </message>
    <message>
        <source>Postures</source>
        <translation>Formazioni</translation>
    </message>
    <message>
        <source>Canister only</source>
        <translation>Solo mitraglia</translation>
    </message>
    <message>
        <source>Named modifiers</source>
        <translation>Modificatori con nome</translation>
    </message>
    <message>
        <source>Modifier</source>
        <translation>Modificatore</translation>
    </message>
    <message>
        <source>Named percentages</source>
        <translation>Percentuali con nome</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Generale</translation>
    </message>
    <message>
        <source>Factors</source>
        <translation>Fattori</translation>
    </message>
    <message>
        <source>Rule sets</source>
        <translation>Regolamenti</translation>
    </message>
    <message>
        <source>See the odds</source>
        <translation>Vedi le probabilità</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Regole della casa</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Inclusi</translation>
    </message>
    <message>
        <source>%1 (house rules)</source>
        <translation>%1 (regole della casa)</translation>
    </message>
    <message>
        <source>This rule set is built in. Duplicate it to make house rules of your own.</source>
        <translation>Questo regolamento è incluso. Duplicalo per creare le tue regole della casa.</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Battaglia</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Probabilità</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;File</translation>
    </message>
    <message>
        <source>&amp;New battle…</source>
        <translation>&amp;Nuova battaglia…</translation>
    </message>
    <message>
        <source>&amp;Welcome page and samples</source>
        <translation>&amp;Benvenuto ed esempi</translation>
    </message>
    <message>
        <source>&amp;Back up the library…</source>
        <translation>Copia di &amp;sicurezza dell’archivio…</translation>
    </message>
    <message>
        <source>&amp;Restore a backup…</source>
        <translation>&amp;Ripristina una copia…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Esci</translation>
    </message>
    <message>
        <source>It plays the pyramid data sheets of Wally Simon (PW Review, July 1996), the artillery rules in Donald Featherstone&apos;s Wargamer&apos;s Newsletter 141 (1973), and the 1:1 losses of paperbattles.it.</source>
        <translation>Gioca le schede a piramidi di Wally Simon (PW Review, luglio 1996), le regole d’artiglieria del Wargamer’s Newsletter 141 di Donald Featherstone (1973) e le perdite 1:1 di paperbattles.it.</translation>
    </message>
    <message>
        <source>German, French and Italian are machine-translated. The manual is in English.</source>
        <translation>Tedesco, francese e italiano sono tradotti automaticamente. Il manuale è in inglese.</translation>
    </message>
    <message>
        <source>About Battlesheet</source>
        <translation>Informazioni su Battlesheet</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manuale</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Giocare</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Scorciatoie</translation>
    </message>
    <message>
        <source>Printing</source>
        <translation>Stampa</translation>
    </message>
    <message>
        <source>Backups and limits</source>
        <translation>Copie e limiti</translation>
    </message>
    <message>
        <source>Command line</source>
        <translation>Riga di comando</translation>
    </message>
    <message>
        <source>A battle&apos;s own keys are listed while it is in view.</source>
        <translation>I tasti di una battaglia sono elencati quando è in vista.</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Aiuto</translation>
    </message>
    <message>
        <source>About Qt</source>
        <translation>Informazioni su Qt</translation>
    </message>
    <message>
        <source>Carry on in a copy…</source>
        <translation>Continua in una copia…</translation>
    </message>
    <message>
        <source>Keep it aside and start a new library</source>
        <translation>Mettilo da parte e crea un nuovo archivio</translation>
    </message>
    <message>
        <source>Restore the backup of %1</source>
        <translation>Ripristina la copia del %1</translation>
    </message>
    <message>
        <source>Nothing more can be saved for now.</source>
        <translation>Per ora non si può salvare altro.</translation>
    </message>
    <message>
        <source>The library cannot be opened.</source>
        <translation>Impossibile aprire l’archivio.</translation>
    </message>
    <message>
        <source>Battlesheet libraries</source>
        <translation>Archivi di Battlesheet</translation>
    </message>
    <message>
        <source>Back up the library</source>
        <translation>Copia di sicurezza dell’archivio</translation>
    </message>
    <message>
        <source>A checked copy of the library is in %1.</source>
        <translation>Una copia verificata dell’archivio è in %1.</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Ripristina una copia</translation>
    </message>
    <message>
        <source>Carry on in a copy</source>
        <translation>Continua in una copia</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>Stam&amp;pa…</translation>
    </message>
    <message>
        <source>Catch &amp;up from paper…</source>
        <translation>A&amp;ggiorna dalla carta…</translation>
    </message>
    <message>
        <source>Re&amp;view or put right…</source>
        <translation>R&amp;ivedi o correggi…</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Salvato</translation>
    </message>
    <message>
        <source>Not saving</source>
        <translation>Non salva</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Come il sistema</translation>
    </message>
    <message>
        <source>Translations are machine-translated</source>
        <translation>Le traduzioni sono automatiche</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Visualizza</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>&amp;Ingrandisci</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>&amp;Riduci</translation>
    </message>
    <message>
        <source>&amp;Usual size</source>
        <translation>Dimensione &amp;normale</translation>
    </message>
    <message>
        <source>Show the o&amp;dds</source>
        <translation>Mostra le &amp;probabilità</translation>
    </message>
    <message>
        <source>Show inches as &amp;centimetres</source>
        <translation>Mostra i pollici in &amp;centimetri</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>&amp;Aspetto</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Chiaro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Scuro</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Lingua</translation>
    </message>
    <message>
        <source>Track damage during a game, print unit data sheets and review past sessions. There is no Save: every action is stored as you play.</source>
        <translation>Segna i danni durante il gioco, stampa le schede delle unità e rivedi le partite passate. Non c’è Salva: ogni azione è registrata subito.</translation>
    </message>
    <message>
        <source>Your battles</source>
        <translation>Le tue battaglie</translation>
    </message>
    <message>
        <source>Continue: %1</source>
        <translation>Continua: %1</translation>
    </message>
    <message>
        <source>Choose the rules and two armies of your own.</source>
        <translation>Scegli le regole e due tuoi eserciti.</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Esempi</translation>
    </message>
    <message>
        <source>Replay a whole battle, and see its charts and its report.</source>
        <translation>Rivedi un’intera battaglia, con grafici e rapporto.</translation>
    </message>
    <message numerus="yes">
        <source>%n Set(s) standing</source>
        <translation>
            <numerusform>%n piramide in piedi</numerusform>
            <numerusform>%n piramidi in piedi</numerusform>
        </translation>
    </message>
    <message>
        <source>fired</source>
        <translation>ha sparato</translation>
    </message>
    <message>
        <source>fought</source>
        <translation>ha lottato</translation>
    </message>
    <message>
        <source>moves in full</source>
        <translation>muove per intero</translation>
    </message>
    <message>
        <source>moves only %1</source>
        <translation>muove solo %1</translation>
    </message>
    <message>
        <source>no harm</source>
        <translation>nessun danno</translation>
    </message>
    <message>
        <source>A Set is lost: %1</source>
        <translation>Piramide persa: %1</translation>
    </message>
    <message>
        <source>Falls back: %1</source>
        <translation>Si ritira: %1</translation>
    </message>
    <message>
        <source>%1 evades</source>
        <translation>%1 evade</translation>
    </message>
    <message>
        <source>Sets likely to be lost: %1, %2</source>
        <translation>Piramidi perse in media: %1, %2</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 vince</translation>
    </message>
    <message>
        <source>no winner</source>
        <translation>nessun vincitore</translation>
    </message>
    <message>
        <source>%1 wins %2 alone, %3 with %4 in support</source>
        <translation>%1 vince al %2 da sola, al %3 con il supporto di %4</translation>
    </message>
    <message>
        <source>The charge goes in: %1</source>
        <translation>La carica arriva: %1</translation>
    </message>
    <message>
        <source>lowest morale %1</source>
        <translation>morale più basso %1</translation>
    </message>
    <message>
        <source>Another window has just changed this battle. Look at it, then try again.</source>
        <translation>Un’altra finestra ha appena cambiato questa battaglia. Guardala, poi riprova.</translation>
    </message>
    <message>
        <source>The library has been moved or removed.</source>
        <translation>L’archivio è stato spostato o rimosso.</translation>
    </message>
    <message>
        <source>The library or its folder is read-only, or it has been replaced.</source>
        <translation>L’archivio o la sua cartella è in sola lettura, oppure è stato sostituito.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>Il disco è pieno.</translation>
    </message>
    <message numerus="yes">
        <source>%n stand(s)</source>
        <translation>
            <numerusform>%n basetta</numerusform>
            <numerusform>%n basette</numerusform>
        </translation>
    </message>
    <message>
        <source>with support</source>
        <translation>con supporto</translation>
    </message>
    <message>
        <source>evades</source>
        <translation>evade</translation>
    </message>
    <message>
        <source>Casualties</source>
        <translation>Perdite</translation>
    </message>
    <message>
        <source>Attacker: %1. Defender: %2.</source>
        <translation>Attaccante: %1. Difensore: %2.</translation>
    </message>
    <message>
        <source>Each row attacks each column. The percentage is the attacker&apos;s chance to win.</source>
        <translation>Ogni riga attacca ogni colonna. La percentuale è la probabilità di vittoria dell’attaccante.</translation>
    </message>
    <message>
        <source>The pair of numbers is the Sets that attacker and defender can expect to lose. A dash: it will not attack.</source>
        <translation>I due numeri sono le piramidi che attaccante e difensore perdono in media. Un trattino: non attacca.</translation>
    </message>
    <message>
        <source>Attacker wins</source>
        <translation>Vince l’attaccante</translation>
    </message>
    <message>
        <source>Defender wins</source>
        <translation>Vince il difensore</translation>
    </message>
    <message>
        <source>Attacker&apos;s Sets lost</source>
        <translation>Piramidi perse dall’attaccante</translation>
    </message>
    <message>
        <source>Defender&apos;s Sets lost</source>
        <translation>Piramidi perse dal difensore</translation>
    </message>
    <message>
        <source>%1 on a target of class %2.</source>
        <translation>%1 su un bersaglio di classe %2.</translation>
    </message>
    <message>
        <source>Ball takes over at %1.</source>
        <translation>La palla conviene da %1.</translation>
    </message>
    <message>
        <source>Ball never takes over.</source>
        <translation>La palla non conviene mai.</translation>
    </message>
    <message>
        <source>The figures that the target can expect to lose. At least four throws in five fall within the spread.</source>
        <translation>Le figure che il bersaglio perde in media. Almeno quattro tiri su cinque cadono nell’intervallo.</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Intervallo</translation>
    </message>
    <message>
        <source>One shot at a fresh unit whose troop has the usual Officers.</source>
        <translation>Un tiro su un’unità fresca il cui gruppo ha i soliti ufficiali.</translation>
    </message>
    <message>
        <source>The boxes that the target can expect to lose. Beneath: the chance that it loses a Set, and that it falls back.</source>
        <translation>Le caselle che il bersaglio perde in media. Sotto: la probabilità che perda una piramide, e che si ritiri.</translation>
    </message>
    <message>
        <source>Boxes lost</source>
        <translation>Caselle perse</translation>
    </message>
    <message>
        <source>Loses a Set</source>
        <translation>Perde una piramide</translation>
    </message>
    <message>
        <source>Falls back</source>
        <translation>Si ritira</translation>
    </message>
    <message>
        <source>Against the first rule set: ▲ higher, ▼ lower, • otherwise different.</source>
        <translation>Rispetto al primo regolamento: ▲ più alto, ▼ più basso, • altra differenza.</translation>
    </message>
    <message>
        <source>The second rule set gives the same as the first.</source>
        <translation>Il secondo regolamento dà lo stesso del primo.</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>Sides</source>
        <translation>Parti</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Giocatori</translation>
    </message>
    <message>
        <source>Bounds</source>
        <translation>Turni</translation>
    </message>
    <message>
        <source>%1 st</source>
        <extracomment>Short for &quot;3 stands&quot;, on a small card</extracomment>
        <translation>%1 b.</translation>
    </message>
    <message>
        <source>malus %1</source>
        <translation>malus %1</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>Pir. %1</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1 per %2</translation>
    </message>
    <message>
        <source>Move %1, or %2 if the control test fails.</source>
        <translation>Movimento %1, o %2 se la prova di controllo fallisce.</translation>
    </message>
    <message>
        <source>Morale with %1 Sets standing: %2.</source>
        <translation>Morale con %1 piramidi in piedi: %2.</translation>
    </message>
    <message>
        <source>Each Officer adds %1 to morale.</source>
        <translation>Ogni ufficiale aggiunge %1 al morale.</translation>
    </message>
    <message>
        <source>Each Officer adds %1 to melee.</source>
        <translation>Ogni ufficiale aggiunge %1 in mischia.</translation>
    </message>
    <message>
        <source>Each stand lost takes %1 off fire (%2 if the control test fails).</source>
        <translation>Ogni basetta persa toglie %1 al fuoco (%2 se la prova di controllo fallisce).</translation>
    </message>
    <message>
        <source>Each stand lost takes %1 off melee and %2 off the score.</source>
        <translation>Ogni basetta persa toglie %1 alla mischia e %2 al punteggio.</translation>
    </message>
    <message>
        <source>%1 (continued)</source>
        <translation>%1 (segue)</translation>
    </message>
    <message>
        <source>at full strength</source>
        <translation>a piena forza</translation>
    </message>
    <message>
        <source>blank sheets</source>
        <translation>schede in bianco</translation>
    </message>
    <message>
        <source>before the first action</source>
        <translation>prima della prima azione</translation>
    </message>
    <message>
        <source>as of bound %1 (%2 to act), action %3</source>
        <translation>al turno %1 (tocca a %2), azione %3</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Pagina %1 di %2</translation>
    </message>
    <message>
        <source>The printer did not take the pages.</source>
        <translation>La stampante non ha accettato le pagine.</translation>
    </message>
    <message>
        <source>A half-bound</source>
        <translation>Un semiturno</translation>
    </message>
    <message>
        <source>A side is beaten when a half-bound ends with its Loss Number of Sets lost: %1 of T, rounded up. T = its stands + %2 × its heavy stands.</source>
        <translation>Una parte è battuta se a fine semiturno le piramidi perse raggiungono la sua soglia: %1 di T, per eccesso. T = le sue basette + %2 × le basette pesanti.</translation>
    </message>
    <message>
        <source>A side is beaten when a half-bound ends with all its units destroyed.</source>
        <translation>Una parte è battuta se a fine semiturno tutte le sue unità sono distrutte.</translation>
    </message>
    <message>
        <source>A test is passed on percentage dice equal to or under its level.</source>
        <translation>Una prova riesce se i dadi percentuali non superano il suo livello.</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Colpi</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Totale</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Riga</translation>
    </message>
    <message>
        <source>Most boxes</source>
        <translation>Caselle al massimo</translation>
    </message>
    <message>
        <source>The owner crosses an open box on that row, in any Set, and the triangle beneath it.</source>
        <translation>Il giocatore barra una casella libera di quella riga, in qualsiasi piramide, e il triangolo sotto.</translation>
    </message>
    <message>
        <source>The owner crosses an open box on that row, in the first Set standing, and the triangle beneath it.</source>
        <translation>Il giocatore barra una casella libera di quella riga, nella prima piramide in piedi, e il triangolo sotto.</translation>
    </message>
    <message>
        <source>With no such box, the hit climbs a row. A Set is lost with its top box, and a unit with its last Set or figure.</source>
        <translation>Se non ce n’è, il colpo sale di una riga. Una piramide cade con la sua cima, un’unità con l’ultima piramide o figura.</translation>
    </message>
    <message>
        <source>Control = %1 + %2 × the troop’s Officers. A troop tests to move, and a unit to fire or to close.</source>
        <translation>Controllo = %1 + %2 × ufficiali del gruppo. Un gruppo prova per muovere, un’unità per sparare o andare a contatto.</translation>
    </message>
    <message>
        <source>If it fails, a troop moves only %1, and a unit that would close halts.</source>
        <translation>Se fallisce, un gruppo muove solo %1, e un’unità in carica si ferma.</translation>
    </message>
    <message>
        <source>Hit = stands × %1 (× %2 if the control test fails) + modifiers + percentage dice.</source>
        <translation>Colpo = basette × %1 (× %2 se il controllo fallisce) + modificatori + dadi percentuali.</translation>
    </message>
    <message>
        <source>Hit = stands × %1 + modifiers + percentage dice.</source>
        <translation>Colpo = basette × %1 + modificatori + dadi percentuali.</translation>
    </message>
    <message>
        <source>Hit = modifiers + percentage dice.</source>
        <translation>Colpo = modificatori + dadi percentuali.</translation>
    </message>
    <message>
        <source>Second bite: while the factor is over %1, deal a top-row hit and take %1 off it. Throw for the rest.</source>
        <translation>Secondo colpo: finché il fattore supera %1, infliggi un colpo in cima e togligli %1. Tira per il resto.</translation>
    </message>
    <message>
        <source>Morale = %1 + %2 × Sets standing + %3 × the troop’s Officers.</source>
        <translation>Morale = %1 + %2 × piramidi in piedi + %3 × ufficiali del gruppo.</translation>
    </message>
    <message>
        <source>Test when fire crosses any box.</source>
        <translation>Prova quando il fuoco barra una casella.</translation>
    </message>
    <message>
        <source>Test when fire takes a whole Set.</source>
        <translation>Prova quando il fuoco toglie un’intera piramide.</translation>
    </message>
    <message>
        <source>A unit that fails falls back, and cannot fire, close, attack or support until it passes a test to rally.</source>
        <translation>Un’unità che fallisce si ritira, e non può sparare, caricare, attaccare o supportare finché non si riordina.</translation>
    </message>
    <message>
        <source>A failed morale test costs the side an Officer. A failed rally does not.</source>
        <translation>Una prova di morale fallita costa un ufficiale. Un riordino fallito no.</translation>
    </message>
    <message>
        <source>One friend within %1 may support, for %2, if it passes a morale test.</source>
        <translation>Un’unità amica entro %1 può supportare, per %2, se supera una prova di morale.</translation>
    </message>
    <message>
        <source>If it fails, its side loses an Officer.</source>
        <translation>Se fallisce, la sua parte perde un ufficiale.</translation>
    </message>
    <message>
        <source>Both strike at once. Hit = CV + %1 × stands + %2 × Officers + modifiers + percentage dice.</source>
        <translation>Colpiscono insieme. Colpo = VC + %1 × basette + %2 × ufficiali + modificatori + dadi percentuali.</translation>
    </message>
    <message>
        <source>Both strike at once. Hit = CV + %1 × stands + modifiers + percentage dice.</source>
        <translation>Colpiscono insieme. Colpo = VC + %1 × basette + modificatori + dadi percentuali.</translation>
    </message>
    <message>
        <source>Both strike at once. Hit = modifiers + percentage dice.</source>
        <translation>Colpiscono insieme. Colpo = modificatori + dadi percentuali.</translation>
    </message>
    <message>
        <source>Score = CV + %1 × stands + %2 × the enemy’s Sets lost + percentage dice. The higher wins; throw a tie again.</source>
        <translation>Punteggio = VC + %1 × basette + %2 × piramidi nemiche perse + dadi percentuali. Vince il più alto; in parità si ritira.</translation>
    </message>
    <message>
        <source>The loser falls back.</source>
        <translation>Chi perde arretra.</translation>
    </message>
    <message>
        <source>One of the loser’s Officers deserts to the winner’s reserve.</source>
        <translation>Un ufficiale di chi perde diserta nella riserva del vincitore.</translation>
    </message>
    <message>
        <source>%1 cannot attack a higher CV, and evades it: one row-1 hit on a throw up to %2, and else two.</source>
        <translation>%1 non può attaccare un VC più alto, e ne evade: un colpo in riga 1 con un tiro fino a %2, altrimenti due.</translation>
    </message>
    <message>
        <source>CV</source>
        <translation>VC</translation>
    </message>
    <message>
        <source>throw − range</source>
        <translation>tiro − distanza</translation>
    </message>
    <message>
        <source>throw − range ÷ %1</source>
        <translation>tiro − distanza ÷ %1</translation>
    </message>
    <message>
        <source>Casualties = %1, rounded down, up to the maximum. The dice show %2.</source>
        <translation>Perdite = %1, per difetto, fino al massimo. I dadi riportano %2.</translation>
    </message>
    <message>
        <source>Ball / canister</source>
        <translation>Palla / mitraglia</translation>
    </message>
    <message>
        <source>%1, dice</source>
        <translation>%1, dadi</translation>
    </message>
    <message>
        <source>Maximum, figures</source>
        <translation>Massimo, figure</translation>
    </message>
    <message>
        <source>%1 (canister only)</source>
        <translation>%1 (solo mitraglia)</translation>
    </message>
    <message>
        <source>Losses = firers × percentage, rounded to one decimal. The whole part is the figures that fall.</source>
        <translation>Perdite = tiratori × percentuale, a un decimale. La parte intera dà le figure che cadono.</translation>
    </message>
    <message>
        <source>The target keeps the tenths, and adds them to the next volley on it.</source>
        <translation>Il bersaglio conserva i decimi, e li somma alla salva successiva.</translation>
    </message>
    <message>
        <source>The tenths are dropped.</source>
        <translation>I decimi si scartano.</translation>
    </message>
    <message>
        <source>Five tenths or more fell one more figure.</source>
        <translation>Da cinque decimi in su cade una figura in più.</translation>
    </message>
    <message>
        <source>The tenths digit is the stride, with 0 as 10. Count living figures from file 1 along the first %1 ranks, round and round, and fell one at each stride. Then close ranks.</source>
        <translation>La cifra dei decimi è il passo, con 0 che vale 10. Conta i vivi dalla fila 1 lungo i primi %1 ranghi, in giro; a ogni passo ne cade uno. Poi serra i ranghi.</translation>
    </message>
    <message>
        <source>A stand comes off for each stand’s worth of figures lost. The rest is the malus, carried to the next loss.</source>
        <translation>Si toglie una basetta per ogni basetta intera di perdite. Il resto è il malus, riportato alla perdita successiva.</translation>
    </message>
    <message>
        <source>T %1</source>
        <translation>T %1</translation>
    </message>
    <message>
        <source>Loss Number %1</source>
        <translation>Soglia di perdite %1</translation>
    </message>
    <message>
        <source>%1 of %2 units lost</source>
        <translation>%1 unità perse su %2</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unità</translation>
    </message>
    <message>
        <source>Bounds played</source>
        <translation>Turni giocati</translation>
    </message>
    <message>
        <source>CV %1</source>
        <translation>VC %1</translation>
    </message>
    <message>
        <source>ball %1/%2/%3 dice</source>
        <translation>palla %1/%2/%3 dadi</translation>
    </message>
    <message>
        <source>fire %1 (%2)</source>
        <translation>fuoco %1 (%2)</translation>
    </message>
    <message>
        <source>fire %1</source>
        <translation>fuoco %1</translation>
    </message>
    <message>
        <source>melee %1</source>
        <translation>mischia %1</translation>
    </message>
    <message>
        <source>score %1</source>
        <translation>punteggio %1</translation>
    </message>
    <message numerus="yes">
        <source>%n firer(s)</source>
        <translation>
            <numerusform>%n tiratore</numerusform>
            <numerusform>%n tiratori</numerusform>
        </translation>
    </message>
    <message>
        <source>Malus</source>
        <translation>Malus</translation>
    </message>
    <message>
        <source>Tenths</source>
        <translation>Decimi</translation>
    </message>
    <message numerus="yes">
        <source>%n figure(s) a stand</source>
        <translation>
            <numerusform>%n figura per basetta</numerusform>
            <numerusform>%n figure per basetta</numerusform>
        </translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Perdite</translation>
    </message>
    <message>
        <source>Sets lost</source>
        <translation>Piramidi perse</translation>
    </message>
    <message>
        <source>Loss Number %1: %2</source>
        <translation>Soglia di perdite %1: %2</translation>
    </message>
    <message>
        <source>Full strength %1: %2</source>
        <translation>Piena forza %1: %2</translation>
    </message>
    <message>
        <source>Harm by unit: %1</source>
        <translation>Danni per unità: %1</translation>
    </message>
    <message>
        <source>Dealt</source>
        <translation>Inflitti</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>Subiti</translation>
    </message>
    <message>
        <source>Dice against expectation</source>
        <translation>Dadi rispetto all’atteso</translation>
    </message>
    <message>
        <source>Points better than average</source>
        <translation>Punti sopra la media</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>Caselle</translation>
    </message>
    <message numerus="yes">
        <source>%n figure(s)</source>
        <translation>
            <numerusform>%n figura</numerusform>
            <numerusform>%n figure</numerusform>
        </translation>
    </message>
    <message>
        <source>The most one-sided half-bound goes against %1, by %2.</source>
        <translation>Il semiturno più sbilanciato va contro %1, di %2.</translation>
    </message>
    <message>
        <source>The tide turns against %1.</source>
        <translation>La sorte gira contro %1.</translation>
    </message>
    <message>
        <source>Half-way to defeat for %1, with %2 lost.</source>
        <translation>A metà strada verso la sconfitta per %1, con una perdita di %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 did the most harm: %n box(es).</source>
        <translation>
            <numerusform>%1 ha fatto più danni: %n casella.</numerusform>
            <numerusform>%1 ha fatto più danni: %n caselle.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 felled the most: %n figure(s).</source>
        <translation>
            <numerusform>%1 ne ha abbattute di più: %n figura.</numerusform>
            <numerusform>%1 ne ha abbattute di più: %n figure.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 won %n melee(s).</source>
        <translation>
            <numerusform>%1 ha vinto %n mischia.</numerusform>
            <numerusform>%1 ha vinto %n mischie.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 destroyed %n unit(s).</source>
        <translation>
            <numerusform>%1 ha distrutto %n unità.</numerusform>
            <numerusform>%1 ha distrutto %n unità.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 passed %n morale test(s) and failed none.</source>
        <translation>
            <numerusform>%1 ha superato %n prova di morale senza fallirne.</numerusform>
            <numerusform>%1 ha superato %n prove di morale senza fallirne.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 lost %n box(es) and stayed on the table.</source>
        <translation>
            <numerusform>%1 ha perso %n casella ed è rimasta sul tavolo.</numerusform>
            <numerusform>%1 ha perso %n caselle ed è rimasta sul tavolo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 lost %n figure(s) and stayed on the table.</source>
        <translation>
            <numerusform>%1 ha perso %n figura ed è rimasta sul tavolo.</numerusform>
            <numerusform>%1 ha perso %n figure ed è rimasta sul tavolo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lucky dice for %1: %2 points a throw over %n throw(s).</source>
        <translation>
            <numerusform>Dadi fortunati per %1: %2 punti a tiro su %n tiro.</numerusform>
            <numerusform>Dadi fortunati per %1: %2 punti a tiro su %n tiri.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Unlucky dice for %1: %2 points a throw over %n throw(s).</source>
        <translation>
            <numerusform>Dadi sfortunati per %1: %2 punti a tiro su %n tiro.</numerusform>
            <numerusform>Dadi sfortunati per %1: %2 punti a tiro su %n tiri.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ordinary dice for %1: %2 points a throw over %n throw(s).</source>
        <translation>
            <numerusform>Dadi nella norma per %1: %2 punti a tiro su %n tiro.</numerusform>
            <numerusform>Dadi nella norma per %1: %2 punti a tiro su %n tiri.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tests passed: %1 of %2, where %3 were expected.</source>
        <translation>Prove superate: %1 su %2, contro %3 attese.</translation>
    </message>
    <message numerus="yes">
        <source>%n half-bound(s)</source>
        <translation>
            <numerusform>%n semiturno</numerusform>
            <numerusform>%n semiturni</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n action(s)</source>
        <translation>
            <numerusform>%n azione</numerusform>
            <numerusform>%n azioni</numerusform>
        </translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Unità</translation>
    </message>
    <message>
        <source>Units destroyed</source>
        <translation>Unità distrutte</translation>
    </message>
    <message>
        <source>Officers left</source>
        <translation>Ufficiali rimasti</translation>
    </message>
    <message>
        <source>Mentioned in dispatches</source>
        <translation>Citati nei dispacci</translation>
    </message>
    <message>
        <source>Who had the luck</source>
        <translation>Chi ha avuto fortuna</translation>
    </message>
    <message>
        <source>Orders of battle</source>
        <translation>Ordini di battaglia</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Stato</translation>
    </message>
    <message>
        <source>Final sheet</source>
        <translation>Scheda finale</translation>
    </message>
    <message>
        <source>After-action report</source>
        <translation>Rapporto di battaglia</translation>
    </message>
    <message>
        <source>Every action appears here, with its sum.</source>
        <translation>Ogni azione compare qui, con il suo calcolo.</translation>
    </message>
    <message>
        <source>Before the throws</source>
        <translation>Prima dei tiri</translation>
    </message>
    <message>
        <source>crossed</source>
        <translation>barrata</translation>
    </message>
    <message>
        <source>open</source>
        <comment>a box</comment>
        <translation>libera</translation>
    </message>
    <message>
        <source>may be chosen</source>
        <translation>si può scegliere</translation>
    </message>
    <message>
        <source>Show deleted (%1)</source>
        <translation>Mostra eliminati (%1)</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Eliminati</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Ripristina</translation>
    </message>
    <message>
        <source>%1 in reserve</source>
        <translation>%1 in riserva</translation>
    </message>
    <message numerus="yes">
        <source>%n musket(s)</source>
        <translation>
            <numerusform>%n moschetto</numerusform>
            <numerusform>%n moschetti</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 carried</source>
        <translation>riporto %1</translation>
    </message>
    <message>
        <source>Troops and units</source>
        <translation>Gruppi e unità</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>Colpo</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Parte</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Da</translation>
    </message>
    <message>
        <source>To</source>
        <translation>A</translation>
    </message>
    <message>
        <source>Posture</source>
        <translation>Formazione</translation>
    </message>
    <message>
        <source>Firers in reply</source>
        <translation>Tiratori in risposta</translation>
    </message>
    <message>
        <source>Percentage in reply</source>
        <translation>Percentuale in risposta</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Its modifiers</source>
        <translation>I suoi modificatori</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Piramide</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Casella</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Linea del tempo</translation>
    </message>
    <message>
        <source>Back a half-bound (Page Up)</source>
        <translation>Indietro di un semiturno (Pag su)</translation>
    </message>
    <message>
        <source>Back an action (Left)</source>
        <translation>Indietro di un’azione (Sinistra)</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a replay</comment>
        <translation>Riproduci</translation>
    </message>
    <message>
        <source>Play or pause (Space)</source>
        <translation>Riproduci o metti in pausa (Spazio)</translation>
    </message>
    <message>
        <source>On an action (Right)</source>
        <translation>Avanti di un’azione (Destra)</translation>
    </message>
    <message>
        <source>On a half-bound (Page Down)</source>
        <translation>Avanti di un semiturno (Pag giù)</translation>
    </message>
    <message>
        <source>Hits go</source>
        <translation>I colpi vanno</translation>
    </message>
    <message>
        <source>in any Set</source>
        <translation>in qualsiasi piramide</translation>
    </message>
    <message>
        <source>in the first standing Set</source>
        <translation>nella prima in piedi</translation>
    </message>
    <message>
        <source>Failed support</source>
        <translation>Supporto fallito</translation>
    </message>
    <message>
        <source>costs nothing</source>
        <translation>non costa nulla</translation>
    </message>
    <message>
        <source>costs an Officer</source>
        <translation>costa un ufficiale</translation>
    </message>
    <message>
        <source>Second bite</source>
        <translation>Secondo colpo</translation>
    </message>
    <message>
        <source>in melee</source>
        <translation>in mischia</translation>
    </message>
    <message>
        <source>in melee and fire</source>
        <translation>in mischia e nel fuoco</translation>
    </message>
    <message>
        <source>never</source>
        <translation>mai</translation>
    </message>
    <message>
        <source>Tenths of a volley</source>
        <translation>Decimi di una salva</translation>
    </message>
    <message>
        <source>are carried over</source>
        <translation>si riportano</translation>
    </message>
    <message>
        <source>are dropped</source>
        <translation>si scartano</translation>
    </message>
    <message>
        <source>are rounded</source>
        <translation>si arrotondano</translation>
    </message>
    <message>
        <source>Distances</source>
        <translation>Distanze</translation>
    </message>
    <message>
        <source>in inches</source>
        <translation>in pollici</translation>
    </message>
    <message>
        <source>in centimetres</source>
        <translation>in centimetri</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Aggiungi</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation>
            <numerusform>%n riga</numerusform>
            <numerusform>%n righe</numerusform>
        </translation>
    </message>
    <message>
        <source>It must be an object in braces.</source>
        <translation>Serve un oggetto tra parentesi graffe.</translation>
    </message>
    <message numerus="yes">
        <source>“%1” has %n unit(s). A troop usually has %2 to %3.</source>
        <translation>
            <numerusform>«%1» ha %n unità. Un gruppo ne ha di solito da %2 a %3.</numerusform>
            <numerusform>«%1» ha %n unità. Un gruppo ne ha di solito da %2 a %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The Loss Number of %1 cannot be reached with %n Set(s): this army is beaten only when no unit is left.</source>
        <translation>
            <numerusform>La soglia di perdite di %1 non si può raggiungere con %n piramide: questo esercito è battuto solo senza più unità.</numerusform>
            <numerusform>La soglia di perdite di %1 non si può raggiungere con %n piramidi: questo esercito è battuto solo senza più unità.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This army has %n Officer(s). The rules give it %1.</source>
        <translation>
            <numerusform>Questo esercito ha %n ufficiale. Le regole gliene danno %1.</numerusform>
            <numerusform>Questo esercito ha %n ufficiali. Le regole gliene danno %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no unit “%1”.</source>
        <translation>Non esiste l’unità «%1».</translation>
    </message>
    <message>
        <source>There is no troop “%1”.</source>
        <translation>Non esiste il gruppo «%1».</translation>
    </message>
    <message>
        <source>There is no side “%1”.</source>
        <translation>Non esiste la parte «%1».</translation>
    </message>
    <message>
        <source>These rules have no unit type “%1”.</source>
        <translation>Queste regole non hanno il tipo di unità «%1».</translation>
    </message>
    <message>
        <source>These rules have no modifier “%1”.</source>
        <translation>Queste regole non hanno il modificatore «%1».</translation>
    </message>
    <message>
        <source>These rules have no posture “%1”.</source>
        <translation>Queste regole non hanno la formazione «%1».</translation>
    </message>
    <message>
        <source>These rules have no pyramid sheets.</source>
        <translation>Queste regole non hanno schede a piramidi.</translation>
    </message>
    <message>
        <source>These rules have no Officers or control tests.</source>
        <translation>Queste regole non hanno ufficiali né prove di controllo.</translation>
    </message>
    <message>
        <source>These rules have no morale.</source>
        <translation>Queste regole non hanno il morale.</translation>
    </message>
    <message>
        <source>These rules have no pyramid fire.</source>
        <translation>Queste regole non hanno il fuoco sulle piramidi.</translation>
    </message>
    <message>
        <source>These rules have no melee.</source>
        <translation>Queste regole non hanno la mischia.</translation>
    </message>
    <message>
        <source>These rules have no support in melee.</source>
        <translation>Queste regole non hanno il supporto in mischia.</translation>
    </message>
    <message>
        <source>These rules have no artillery.</source>
        <translation>Queste regole non hanno l’artiglieria.</translation>
    </message>
    <message>
        <source>These rules have no volleys.</source>
        <translation>Queste regole non hanno le salve.</translation>
    </message>
    <message>
        <source>The sheet of %1 has no such box.</source>
        <translation>La scheda di %1 non ha quella casella.</translation>
    </message>
    <message>
        <source>That box cannot take this hit on %1. Choose an open one on row %2, in a Set that the placement allows.</source>
        <translation>Quella casella non può ricevere questo colpo su %1. Scegline una libera nella riga %2, in una piramide consentita.</translation>
    </message>
    <message>
        <source>%1 is destroyed.</source>
        <translation>%1 è distrutta.</translation>
    </message>
    <message>
        <source>%1 is falling back, and must rally first.</source>
        <translation>%1 è in ritirata, e deve prima riordinarsi.</translation>
    </message>
    <message>
        <source>%1 is steady, and has no need to rally.</source>
        <translation>%1 è salda, e non deve riordinarsi.</translation>
    </message>
    <message>
        <source>%1 is on the same side.</source>
        <translation>%1 è della stessa parte.</translation>
    </message>
    <message>
        <source>%1 is on the other side, and cannot support.</source>
        <translation>%1 è dell’altra parte, e non può supportare.</translation>
    </message>
    <message>
        <source>%1 cannot support itself.</source>
        <translation>%1 non può supportare sé stessa.</translation>
    </message>
    <message>
        <source>%1 is too light to attack a unit of higher Combat Value.</source>
        <translation>%1 è troppo leggera per attaccare un’unità con valore di combattimento più alto.</translation>
    </message>
    <message>
        <source>%1 is a battery: it bombards, and has no pyramid fire.</source>
        <translation>%1 è una batteria: cannoneggia, e non ha fuoco sulle piramidi.</translation>
    </message>
    <message>
        <source>%1 is not a battery.</source>
        <translation>%1 non è una batteria.</translation>
    </message>
    <message>
        <source>Troop %1 belongs to the other side.</source>
        <translation>Il gruppo %1 è dell’altra parte.</translation>
    </message>
    <message>
        <source>The reserve</source>
        <translation>La riserva</translation>
    </message>
    <message>
        <source>%1 has no Officer.</source>
        <translation>%1 non ha ufficiali.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has only %n Officer(s).</source>
        <translation>
            <numerusform>%1 ha solo %n ufficiale.</numerusform>
            <numerusform>%1 ha solo %n ufficiali.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has only %n figure(s) left.</source>
        <translation>
            <numerusform>%1 ha ancora solo %n figura.</numerusform>
            <numerusform>%1 ha ancora solo %n figure.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every troop of this side has tested to move in this half-bound.</source>
        <translation>Ogni gruppo di questa parte ha già provato a muovere in questo semiturno.</translation>
    </message>
    <message>
        <source>The Officer is there already.</source>
        <translation>L’ufficiale è già lì.</translation>
    </message>
    <message>
        <source>Ball has no effect on this target (%1). Use canister.</source>
        <translation>La palla non ha effetto su questo bersaglio (%1). Usa la mitraglia.</translation>
    </message>
    <message>
        <source>These dice cannot make %1: they show %2 to %3.</source>
        <translation>Questi dadi non possono fare %1: vanno da %2 a %3.</translation>
    </message>
    <message numerus="yes">
        <source>This throw takes %n (die|dice). Give one face that it can show for each, or the total.</source>
        <translation>
            <numerusform>Questo tiro richiede %n dado. Indica una faccia possibile per ciascuno, o il totale.</numerusform>
            <numerusform>Questo tiro richiede %n dadi. Indica una faccia possibile per ciascuno, o il totale.</numerusform>
        </translation>
    </message>
    <message>
        <source>It must be from %1 to %2.</source>
        <translation>Il valore deve andare da %1 a %2.</translation>
    </message>
    <message>
        <source>That does not answer what was asked.</source>
        <translation>Questo non risponde a ciò che è stato chiesto.</translation>
    </message>
    <message>
        <source>That cannot be entered by hand.</source>
        <translation>Questo non si può inserire a mano.</translation>
    </message>
    <message>
        <source>The id “%1” is used twice.</source>
        <translation>L’id «%1» è usato due volte.</translation>
    </message>
    <message>
        <source>“%1” has a meaning of its own, and cannot be an id.</source>
        <translation>«%1» ha un significato proprio, e non può essere un id.</translation>
    </message>
    <message>
        <source>“%1” needs a number of stands or figures.</source>
        <translation>«%1» ha bisogno di un numero di basette o di figure.</translation>
    </message>
    <message>
        <source>The stands and figures of “%1” do not fit together (stands: %2, figures: %3).</source>
        <translation>Basette e figure di «%1» non concordano (basette: %2, figure: %3).</translation>
    </message>
    <message>
        <source>“%1” is over the limit of %2 figures a unit.</source>
        <translation>«%1» supera il limite di %2 figure per unità.</translation>
    </message>
    <message>
        <source>This is over the limit of %1 units a battle.</source>
        <translation>Si supera il limite di %1 unità per battaglia.</translation>
    </message>
    <message>
        <source>This is over the limit of %1 troops a battle.</source>
        <translation>Si supera il limite di %1 gruppi per battaglia.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>Impossibile leggere il file: %1.</translation>
    </message>
    <message>
        <source>The file is over the limit of %1 MB.</source>
        <translation>Il file supera il limite di %1 MB.</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>Impossibile scrivere il file: %1.</translation>
    </message>
    <message>
        <source>The text is damaged or cut short.</source>
        <translation>Il testo è danneggiato o troncato.</translation>
    </message>
    <message>
        <source>It must be a list.</source>
        <translation>Serve una lista.</translation>
    </message>
    <message numerus="yes">
        <source>It must be a list of %n item(s).</source>
        <translation>
            <numerusform>Serve una lista di %n elemento.</numerusform>
            <numerusform>Serve una lista di %n elementi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It needs at least %n item(s).</source>
        <translation>
            <numerusform>Serve almeno %n elemento.</numerusform>
            <numerusform>Servono almeno %n elementi.</numerusform>
        </translation>
    </message>
    <message>
        <source>This list is over the limit of %1 items.</source>
        <translation>Questa lista supera il limite di %1 elementi.</translation>
    </message>
    <message>
        <source>The key “%1” is unknown.</source>
        <translation>La chiave «%1» è sconosciuta.</translation>
    </message>
    <message>
        <source>Version %1 needs a newer Battlesheet. This one reads up to %2.</source>
        <translation>La versione %1 richiede un Battlesheet più recente. Questo legge fino alla %2.</translation>
    </message>
    <message>
        <source>It must be true or false.</source>
        <translation>Serve true o false.</translation>
    </message>
    <message>
        <source>It must be a number.</source>
        <translation>Serve un numero.</translation>
    </message>
    <message>
        <source>It may have at most %1 decimal places.</source>
        <translation>Sono ammessi al massimo %1 decimali.</translation>
    </message>
    <message>
        <source>It must be text in quotes.</source>
        <translation>Serve un testo tra virgolette.</translation>
    </message>
    <message>
        <source>This text is over the limit of %1 characters.</source>
        <translation>Questo testo supera il limite di %1 caratteri.</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1.</source>
        <translation>Questo non è JSON valido: %1.</translation>
    </message>
    <message>
        <source>line %1, column %2</source>
        <translation>riga %1, colonna %2</translation>
    </message>
    <message>
        <source>Artillery needs at least one posture of the target.</source>
        <translation>L’artiglieria richiede almeno una formazione del bersaglio.</translation>
    </message>
    <message>
        <source>This leaves “%1” no dice for canister.</source>
        <translation>Così a «%1» non restano dadi per la mitraglia.</translation>
    </message>
    <message>
        <source>This needs the pyramid sheets to be played.</source>
        <translation>Per questo servono le schede a piramidi.</translation>
    </message>
    <message>
        <source>This needs melee to be played.</source>
        <translation>Per questo serve la mischia.</translation>
    </message>
    <message>
        <source>Each row must start at a higher total than the row beneath it.</source>
        <translation>Ogni riga deve iniziare a un totale più alto di quella sotto.</translation>
    </message>
    <message>
        <source>It must be a colour such as #a8352a.</source>
        <translation>Serve un colore come #a8352a.</translation>
    </message>
    <message>
        <source>“%1” is neither a rules file nor one of the rule sets: %2.</source>
        <translation>«%1» non è né un file di regole né uno dei regolamenti: %2.</translation>
    </message>
    <message>
        <source>A side needs at least one unit.</source>
        <translation>Una parte ha bisogno di almeno un’unità.</translation>
    </message>
    <message>
        <source>No units were found.</source>
        <translation>Nessuna unità trovata.</translation>
    </message>
    <message>
        <source>This unit has no type. Give it one, or choose a default type.</source>
        <translation>Questa unità non ha un tipo. Assegnane uno, o scegli un tipo predefinito.</translation>
    </message>
    <message>
        <source>The unknown type “%1” is read as “%2”.</source>
        <translation>Il tipo sconosciuto «%1» è letto come «%2».</translation>
    </message>
    <message>
        <source>It has no unit, and is read as a heading for the rows beneath.</source>
        <translation>Non ha un’unità, ed è letta come titolo delle righe sotto.</translation>
    </message>
    <message>
        <source>A unit with no name goes by its type.</source>
        <translation>Un’unità senza nome prende quello del suo tipo.</translation>
    </message>
    <message>
        <source>“%1” has no header above it, and is not used.</source>
        <translation>«%1» non ha un’intestazione, e non è usato.</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>Non usata</translation>
    </message>
    <message>
        <source>Corps</source>
        <translation>Corpo</translation>
    </message>
    <message>
        <source>Division</source>
        <translation>Divisione</translation>
    </message>
    <message>
        <source>Brigade</source>
        <translation>Brigata</translation>
    </message>
    <message>
        <source>Troop number</source>
        <translation>Numero del gruppo</translation>
    </message>
    <message>
        <source>Regiment</source>
        <translation>Reggimento</translation>
    </message>
    <message>
        <source>Men</source>
        <translation>Uomini</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Colore</translation>
    </message>
    <message>
        <source>A quotation mark is opened and not closed.</source>
        <translation>Una virgoletta è aperta e non è chiusa.</translation>
    </message>
    <message>
        <source>The list is read as one army. For several, put each side&apos;s name at the margin, and indent its troops beneath it.</source>
        <translation>La lista è letta come un solo esercito. Per più eserciti, metti il nome di ogni parte a margine e rientra sotto i suoi gruppi.</translation>
    </message>
    <message>
        <source>No column of unit names or types was found. Head the columns Troop, Unit, Type and Stands, or say what each one holds.</source>
        <translation>Nessuna colonna di nomi o tipi di unità. Intitola le colonne Gruppo, Unità, Tipo e Basette, o indica cosa contengono.</translation>
    </message>
    <message>
        <source>A unit&apos;s name is made of the columns “%1” and “%2”.</source>
        <translation>Il nome di un’unità è formato dalle colonne «%1» e «%2».</translation>
    </message>
    <message>
        <source>The columns “%1” and “%2” both hold “%3”. Use only one.</source>
        <translation>Le colonne «%1» e «%2» contengono entrambe «%3». Usane una sola.</translation>
    </message>
    <message>
        <source>No column of stands, figures or men was found.</source>
        <translation>Nessuna colonna di basette, figure o uomini.</translation>
    </message>
    <message>
        <source>The column “%1” is not used.</source>
        <translation>La colonna «%1» non è usata.</translation>
    </message>
    <message>
        <source>Say how many men a figure stands for, or 1 if these are figures.</source>
        <translation>Indica quanti uomini rappresenta una figura, o 1 se sono figure.</translation>
    </message>
    <message>
        <source>Skipped, as it is not a unit: “%1”.</source>
        <translation>Saltata, perché non è un’unità: «%1».</translation>
    </message>
    <message>
        <source>This kind of file cannot be read. Save it as XLSX or CSV, without a password.</source>
        <translation>Questo tipo di file non si può leggere. Salvalo come XLSX o CSV, senza password.</translation>
    </message>
    <message>
        <source>There is nothing to import: it is empty.</source>
        <translation>Non c’è nulla da importare: è vuoto.</translation>
    </message>
    <message>
        <source>The table is over the limit of %1 columns.</source>
        <translation>La tabella supera il limite di %1 colonne.</translation>
    </message>
    <message>
        <source>The table is over the limit of %1 cells.</source>
        <translation>La tabella supera il limite di %1 celle.</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Riga %1</translation>
    </message>
    <message>
        <source>“%1” could be thousands or a decimal. Write it in digits alone.</source>
        <translation>«%1» può indicare migliaia o un decimale. Scrivilo con le sole cifre.</translation>
    </message>
    <message>
        <source>“%1” is not a whole number.</source>
        <translation>«%1» non è un numero intero.</translation>
    </message>
    <message>
        <source>It is no longer in the library.</source>
        <translation>Non è più nell’archivio.</translation>
    </message>
    <message>
        <source>No library is open.</source>
        <translation>Nessun archivio è aperto.</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Non c’è nulla da annullare.</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Non c’è nulla da ripetere.</translation>
    </message>
    <message>
        <source>Box crossed on %1</source>
        <translation>Casella barrata su %1</translation>
    </message>
    <message>
        <source>Box restored on %1</source>
        <translation>Casella ripristinata su %1</translation>
    </message>
    <message>
        <source>Hit of %1 on %2</source>
        <translation>Colpo di %1 su %2</translation>
    </message>
    <message>
        <source>Figures back to %1</source>
        <translation>Figure restituite a %1</translation>
    </message>
    <message>
        <source>Casualties on %1</source>
        <translation>Perdite di %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 moves %n Officer(s) from %2 to %3</source>
        <translation>
            <numerusform>%1 sposta %n ufficiale: %2 → %3</numerusform>
            <numerusform>%1 sposta %n ufficiali: %2 → %3</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The umpire takes %n Officer(s) from %1 (%2)</source>
        <translation>
            <numerusform>L’arbitro toglie %n ufficiale: %1 (%2)</numerusform>
            <numerusform>L’arbitro toglie %n ufficiali: %1 (%2)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The umpire gives %n Officer(s) to %1 (%2)</source>
        <translation>
            <numerusform>L’arbitro assegna %n ufficiale: %1 (%2)</numerusform>
            <numerusform>L’arbitro assegna %n ufficiali: %1 (%2)</numerusform>
        </translation>
    </message>
    <message>
        <source>The umpire marks %1 as %2</source>
        <translation>L’arbitro segna %1: %2</translation>
    </message>
    <message>
        <source>%1 is renamed “%2”</source>
        <translation>%1 è rinominata «%2»</translation>
    </message>
    <message>
        <source>%1 joins %2</source>
        <translation>%1 passa a %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n musket(s)</source>
        <translation>
            <numerusform>%1 ha %n moschetto</numerusform>
            <numerusform>%1 ha %n moschetti</numerusform>
        </translation>
    </message>
    <message>
        <source>All of %1 can fire</source>
        <translation>Tutta l’unità %1 può sparare</translation>
    </message>
    <message>
        <source>A late unit joins %1</source>
        <translation>Un rinforzo si unisce a %1</translation>
    </message>
    <message>
        <source>%1 tests to move</source>
        <translation>%1 prova a muovere</translation>
    </message>
    <message>
        <source>%1 tests to close</source>
        <translation>%1 prova il contatto</translation>
    </message>
    <message>
        <source>%1 tests morale</source>
        <translation>%1 prova il morale</translation>
    </message>
    <message>
        <source>%1 tries to rally</source>
        <translation>%1 tenta il riordino</translation>
    </message>
    <message>
        <source>%1 fires on %2</source>
        <translation>%1 spara su %2</translation>
    </message>
    <message>
        <source>%1 attacks %2</source>
        <translation>%1 attacca %2</translation>
    </message>
    <message>
        <source>%1 charges %2</source>
        <translation>%1 carica %2</translation>
    </message>
    <message>
        <source>%1 fires ball at %2</source>
        <translation>%1 spara a palla su %2</translation>
    </message>
    <message>
        <source>%1 fires canister at %2</source>
        <translation>%1 spara a mitraglia su %2</translation>
    </message>
    <message>
        <source>%1 and %2 exchange volleys</source>
        <translation>%1 e %2 si scambiano salve</translation>
    </message>
    <message>
        <source>%1 fires a volley at %2</source>
        <translation>%1 spara una salva su %2</translation>
    </message>
    <message>
        <source>%2 on %1</source>
        <translation>%2 su %1</translation>
    </message>
    <message>
        <source>%1 closes</source>
        <translation>%1 va a contatto</translation>
    </message>
    <message>
        <source>%1 halts</source>
        <translation>%1 si ferma</translation>
    </message>
    <message>
        <source>%1 holds</source>
        <translation>%1 tiene</translation>
    </message>
    <message>
        <source>%1 falls back</source>
        <translation>%1 si ritira</translation>
    </message>
    <message>
        <source>%1 rallies</source>
        <translation>%1 si riordina</translation>
    </message>
    <message>
        <source>%1 does not rally</source>
        <translation>%1 non si riordina</translation>
    </message>
    <message>
        <source>out of turn</source>
        <translation>fuori turno</translation>
    </message>
    <message>
        <source>%1 loses an Officer</source>
        <translation>%1 perde un ufficiale</translation>
    </message>
    <message>
        <source>an Officer deserts to %1</source>
        <translation>un ufficiale diserta verso %1</translation>
    </message>
    <message>
        <source>%1 moves %2.</source>
        <translation>%1 muove %2.</translation>
    </message>
    <message numerus="yes">
        <source>Take off %n stand(s).</source>
        <translation>
            <numerusform>Togli %n basetta.</numerusform>
            <numerusform>Togli %n basette.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Put back %n stand(s).</source>
        <translation>
            <numerusform>Rimetti %n basetta.</numerusform>
            <numerusform>Rimetti %n basette.</numerusform>
        </translation>
    </message>
    <message>
        <source>Malus %1.</source>
        <translation>Malus %1.</translation>
    </message>
    <message>
        <source>No malus.</source>
        <translation>Nessun malus.</translation>
    </message>
    <message>
        <source>%1 takes an Officer off %2.</source>
        <translation>%1 toglie un ufficiale (%2).</translation>
    </message>
    <message>
        <source>An Officer goes from %2 (%1) to the reserve of %3.</source>
        <translation>Un ufficiale di %1 (%2) passa alla riserva di %3.</translation>
    </message>
    <message>
        <source>Correction of action %1</source>
        <translation>Correzione dell’azione %1</translation>
    </message>
    <message numerus="yes">
        <source>%n box(es) restored</source>
        <translation>
            <numerusform>%n casella ripristinata</numerusform>
            <numerusform>%n caselle ripristinate</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is destroyed</source>
        <translation>%1 è distrutta</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>superata</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fallita</translation>
    </message>
    <message>
        <source>%1 of %2 passed</source>
        <translation>%1 su %2 superate</translation>
    </message>
    <message>
        <source>%1 halts short of contact.</source>
        <translation>%1 si ferma prima del contatto.</translation>
    </message>
    <message>
        <source>%1 is steady again.</source>
        <translation>%1 è di nuovo salda.</translation>
    </message>
    <message>
        <source>%1 falls back.</source>
        <translation>%1 si ritira.</translation>
    </message>
    <message>
        <source>%1 evades: there is no melee.</source>
        <translation>%1 evade: non c’è mischia.</translation>
    </message>
    <message>
        <source>%1 is destroyed: take it off the table.</source>
        <translation>%1 è distrutta: toglila dal tavolo.</translation>
    </message>
    <message>
        <source>%1 (rematch)</source>
        <translation>%1 (rivincita)</translation>
    </message>
    <message>
        <source>%1 (played on)</source>
        <translation>%1 (proseguita)</translation>
    </message>
    <message>
        <source>%1 (finished sample)</source>
        <translation>%1 (esempio concluso)</translation>
    </message>
    <message>
        <source>This action does not fit the battle.</source>
        <translation>Questa azione non corrisponde alla battaglia.</translation>
    </message>
    <message>
        <source>Session %1 is damaged: %2</source>
        <translation>La partita %1 è danneggiata: %2</translation>
    </message>
    <message>
        <source>log row %1</source>
        <translation>riga %1 del registro</translation>
    </message>
    <message numerus="yes">
        <source>This is a library of %n session(s), not one exported session.</source>
        <translation>
            <numerusform>Questo è un archivio di %n partita, non una partita esportata.</numerusform>
            <numerusform>Questo è un archivio di %n partite, non una partita esportata.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is the library itself. Choose another name.</source>
        <translation>Quello è l’archivio stesso. Scegli un altro nome.</translation>
    </message>
    <message>
        <source>That session is already in the library.</source>
        <translation>Quella partita è già nell’archivio.</translation>
    </message>
    <message>
        <source>That session was in the library, and now has the later play too.</source>
        <translation>Quella partita era nell’archivio, e ora ha anche il gioco successivo.</translation>
    </message>
    <message>
        <source>That session went differently in this library, so both versions are kept.</source>
        <translation>Quella partita è andata diversamente in questo archivio, quindi restano entrambe le versioni.</translation>
    </message>
    <message>
        <source>The session has been imported.</source>
        <translation>La partita è stata importata.</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>«%1» non è un numero.</translation>
    </message>
    <message>
        <source>Percentage dice cannot make %1: they show 1 to 100, and 00 is 100.</source>
        <translation>I dadi percentuali non possono fare %1: vanno da 1 a 100, e 00 vale 100.</translation>
    </message>
    <message>
        <source>“%1” means nothing here.</source>
        <translation>«%1» qui non significa nulla.</translation>
    </message>
    <message>
        <source>Type the note.</source>
        <translation>Digita la nota.</translation>
    </message>
    <message numerus="yes">
        <source>%1, and %n more</source>
        <translation>
            <numerusform>%1, e %n altra</numerusform>
            <numerusform>%1, e altre %n</numerusform>
        </translation>
    </message>
    <message>
        <source>What is the total?</source>
        <translation>Qual è il totale?</translation>
    </message>
    <message>
        <source>How many figures?</source>
        <translation>Quante figure?</translation>
    </message>
    <message>
        <source>Which unit supports?</source>
        <translation>Quale unità supporta?</translation>
    </message>
    <message>
        <source>%1 supports</source>
        <translation>%1 supporta</translation>
    </message>
    <message>
        <source>defensive fire</source>
        <translation>fuoco difensivo</translation>
    </message>
    <message>
        <source>the reserve</source>
        <translation>riserva</translation>
    </message>
    <message>
        <source>falling back</source>
        <translation>in ritirata</translation>
    </message>
    <message>
        <source>destroyed</source>
        <translation>distrutta</translation>
    </message>
    <message>
        <source>steady</source>
        <translation>salda</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Palla</translation>
    </message>
    <message>
        <source>Canister</source>
        <translation>Mitraglia</translation>
    </message>
    <message>
        <source>Tally</source>
        <translation>Bilancio</translation>
    </message>
    <message>
        <source>over %1</source>
        <translation>oltre %1</translation>
    </message>
    <message>
        <source>Set %1, row %2, box %3</source>
        <translation>Piramide %1, riga %2, casella %3</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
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
        <translation>pollici</translation>
    </message>
    <message>
        <source>Bound %1: %2 to act</source>
        <translation>Turno %1: tocca a %2</translation>
    </message>
    <message>
        <source>The Loss Number of %1 is %2, above its %3 Sets: it is beaten only when no unit is left.</source>
        <translation>La soglia di perdite di %1 è %2, oltre le sue %3 piramidi: è battuta solo senza più unità.</translation>
    </message>
    <message>
        <source>app threw %1</source>
        <translation>l’app tira %1</translation>
    </message>
    <message>
        <source>threw %1</source>
        <translation>tiro %1</translation>
    </message>
    <message>
        <source>%1, control to move</source>
        <translation>%1, controllo per muovere</translation>
    </message>
    <message>
        <source>%1, control to fire</source>
        <translation>%1, controllo per sparare</translation>
    </message>
    <message>
        <source>%1, control to close</source>
        <translation>%1, controllo per il contatto</translation>
    </message>
    <message>
        <source>%1, rally</source>
        <translation>%1, riordino</translation>
    </message>
    <message>
        <source>%1, support</source>
        <translation>%1, supporto</translation>
    </message>
    <message>
        <source>%1, morale</source>
        <translation>%1, morale</translation>
    </message>
    <message>
        <source>support %1</source>
        <translation>supporto %1</translation>
    </message>
    <message numerus="yes">
        <source>%n enemy Set(s)</source>
        <translation>
            <numerusform>%n piramide nemica</numerusform>
            <numerusform>%n piramidi nemiche</numerusform>
        </translation>
    </message>
    <message>
        <source>modifier</source>
        <translation>modificatore</translation>
    </message>
    <message>
        <source>%1 factor: %2</source>
        <translation>Fattore di %1: %2</translation>
    </message>
    <message>
        <source>%1 score: %2</source>
        <translation>Punteggio di %1: %2</translation>
    </message>
    <message>
        <source>Percentage dice</source>
        <translation>Dadi percentuali</translation>
    </message>
    <message>
        <source>%1 hits: %2 + %3</source>
        <translation>%1 colpisce: %2 + %3</translation>
    </message>
    <message>
        <source>%1 scores: %2 + %3</source>
        <translation>%1 totalizza: %2 + %3</translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s) dropped</source>
        <translation>
            <numerusform>%n colpo scartato</numerusform>
            <numerusform>%n colpi scartati</numerusform>
        </translation>
    </message>
    <message>
        <source>Second bite on %1: the factor drops by %2</source>
        <translation>Secondo colpo su %1: il fattore cala di %2</translation>
    </message>
    <message>
        <source>top row</source>
        <translation>in cima</translation>
    </message>
    <message>
        <source>Set lost</source>
        <translation>Piramide persa</translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s)</source>
        <translation>
            <numerusform>%n colpo</numerusform>
            <numerusform>%n colpi</numerusform>
        </translation>
    </message>
    <message>
        <source>Range %1 (%2 yards)</source>
        <translation>Distanza %1 (%2 iarde)</translation>
    </message>
    <message>
        <source>Figure scale</source>
        <translation>Scala delle figure</translation>
    </message>
    <message>
        <source>Casualties, at most %1</source>
        <translation>Perdite, al massimo %1</translation>
    </message>
    <message>
        <source>Carried from earlier volleys</source>
        <translation>Riporto dalle salve precedenti</translation>
    </message>
    <message>
        <source>Casualties on %1, counting by %2</source>
        <translation>Perdite di %1, con passo %2</translation>
    </message>
    <message>
        <source>Carried to the next volley</source>
        <translation>Riporto alla salva successiva</translation>
    </message>
    <message>
        <source>%1 or more for row %2</source>
        <translation>%1 o più per la riga %2</translation>
    </message>
    <message>
        <source>Adds to %1.</source>
        <translation>Si somma a %1.</translation>
    </message>
    <message>
        <source>One hit on %1 or under, and two above.</source>
        <translation>Un colpo fino a %1, due oltre.</translation>
    </message>
    <message>
        <source>Click one, or use the arrow keys and Enter.</source>
        <translation>Fai clic su una, o usa le frecce e Invio.</translation>
    </message>
    <message>
        <source>Qt&apos;s SQLite driver is not installed.</source>
        <translation>Il driver SQLite di Qt non è installato.</translation>
    </message>
    <message>
        <source>The file cannot be opened or created there.</source>
        <translation>Impossibile aprire o creare il file lì.</translation>
    </message>
    <message>
        <source>The file is damaged. It has been left as it is.</source>
        <translation>Il file è danneggiato. È stato lasciato com’è.</translation>
    </message>
    <message>
        <source>Another program has locked the library.</source>
        <translation>Un altro programma ha bloccato l’archivio.</translation>
    </message>
    <message>
        <source>The disk is full or failing.</source>
        <translation>Il disco è pieno o guasto.</translation>
    </message>
    <message>
        <source>The file is from a newer Battlesheet (format %1; this one reads up to %2). It has been left as it is.</source>
        <translation>Il file viene da un Battlesheet più recente (formato %1; questo legge fino al %2). È stato lasciato com’è.</translation>
    </message>
    <message>
        <source>This is not a Battlesheet file. It has been left as it is.</source>
        <translation>Questo non è un file di Battlesheet. È stato lasciato com’è.</translation>
    </message>
    <message>
        <source>Part of the log is missing.</source>
        <translation>Manca una parte del registro.</translation>
    </message>
    <message>
        <source>Later actions as before: %1. Changed: %2. No longer holding: %3. One undo takes it all back.</source>
        <translation>Azioni successive come prima: %1. Cambiate: %2. Non più valide: %3. Un solo annullamento ripristina tutto.</translation>
    </message>
    <message>
        <source>%1: %2 figures on average, mostly %3</source>
        <translation>%1: in media %2 figure, di solito %3</translation>
    </message>
    <message>
        <source>The library is now %1.</source>
        <translation>L’archivio ora è %1.</translation>
    </message>
    <message>
        <source>The action that was not saved is dropped, since this battle is not as it was then.</source>
        <translation>L’azione non salvata viene scartata, perché questa battaglia non è più com’era allora.</translation>
    </message>
    <message numerus="yes">
        <source>%1 carries %n tenth(s)</source>
        <translation>
            <numerusform>%1 riporta %n decimo</numerusform>
            <numerusform>%1 riporta %n decimi</numerusform>
        </translation>
    </message>
    <message>
        <source>All the Sets of a destroyed unit count as lost.</source>
        <translation>Tutte le piramidi di un’unità distrutta contano come perse.</translation>
    </message>
    <message>
        <source>A side shares out its Officers as its half-bound begins, and chooses which it loses.</source>
        <translation>Una parte distribuisce i suoi ufficiali all’inizio del suo semiturno e sceglie quale perdere.</translation>
    </message>
    <message>
        <source>Test when artillery takes a stand.</source>
        <translation>Prova quando l’artiglieria toglie una basetta.</translation>
    </message>
    <message>
        <source>Test when a volley takes a stand.</source>
        <translation>Prova quando una salva toglie una basetta.</translation>
    </message>
    <message>
        <source>The target of a charge may fire first. If the attacker then falls back, the charge is off.</source>
        <translation>Il bersaglio di una carica può sparare per primo. Se l’attaccante arretra, la carica è annullata.</translation>
    </message>
    <message>
        <source>A destroyed unit loses with no throw.</source>
        <translation>Un’unità distrutta perde senza tirare.</translation>
    </message>
    <message>
        <source>A battery takes no test to bombard, fires in no other way, and crosses no box.</source>
        <translation>Una batteria bombarda senza prova, non spara in altro modo e non barra caselle.</translation>
    </message>
    <message>
        <source>Copy each page as it now stands. Page Down goes to the next troop.</source>
        <translation>Ricopia ogni pagina com’è ora. Pag giù passa al gruppo successivo.</translation>
    </message>
    <message>
        <source>Click the topmost crosses only: the triangles beneath follow.</source>
        <translation>Fai clic solo sulle croci più alte: i triangoli sotto seguono.</translation>
    </message>
    <message>
        <source>Nothing was exported. Put this right first. %1</source>
        <translation>Non è stato esportato nulla. Prima correggi questo. %1</translation>
    </message>
    <message>
        <source>The earlier library is kept as %1. To go back to it, restore that file.</source>
        <translation>L’archivio precedente è conservato come %1. Per tornarci, ripristina quel file.</translation>
    </message>
    <message>
        <source>Another file has taken the library’s place, perhaps a backup. Try again opens it.</source>
        <translation>Un altro file, forse un backup, ha preso il posto dell’archivio. Riprova per aprirlo.</translation>
    </message>
    <message>
        <source>This is a rule set, not a scenario. Import it on the Rules page.</source>
        <translation>Questo è un regolamento, non uno scenario. Importalo nella pagina Regole.</translation>
    </message>
    <message>
        <source>“%1” is read as the name of an army.</source>
        <translation>«%1» è letto come nome di un esercito.</translation>
    </message>
    <message>
        <source>The table is read as one army. For several, add a column headed Side.</source>
        <translation>La tabella è letta come un solo esercito. Per più eserciti, aggiungi una colonna Parte.</translation>
    </message>
    <message>
        <source>An earlier row gives this troop another number of Officers. If the column counts something else, mark it as not used.</source>
        <translation>Una riga precedente dà a questo gruppo un altro numero di ufficiali. Se la colonna conta altro, segnala come non usata.</translation>
    </message>
    <message numerus="yes">
        <source>It is read as %n unit(s), each of this strength.</source>
        <translation>
            <numerusform>È letta come %n unità di questa forza.</numerusform>
            <numerusform>È letta come %n unità, ciascuna di questa forza.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is no posture for %2.</source>
        <translation>«%1» non è una formazione per %2.</translation>
    </message>
    <message>
        <source>morale</source>
        <translation>morale</translation>
    </message>
    <message numerus="yes">
        <source>%n of %1 Sets lost</source>
        <translation>
            <numerusform>%n piramide persa su %1</numerusform>
            <numerusform>%n piramidi perse su %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of %1 units lost</source>
        <translation>
            <numerusform>%n unità persa su %1</numerusform>
            <numerusform>%n unità perse su %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of %1 figures lost</source>
        <translation>
            <numerusform>%n figura persa su %1</numerusform>
            <numerusform>%n figure perse su %1</numerusform>
        </translation>
    </message>
    <message>
        <source>A new library has been started. The earlier one’s backups are kept in %1.</source>
        <translation>È stato creato un nuovo archivio. Le copie di quello precedente sono conservate in %1.</translation>
    </message>
    <message>
        <source>Rally all</source>
        <translation>Riordina tutti</translation>
    </message>
    <message>
        <source>Test all to move</source>
        <translation>Prova tutti i movimenti</translation>
    </message>
    <message>
        <source>Change the &amp;options…</source>
        <translation>Cambia le &amp;opzioni…</translation>
    </message>
    <message>
        <source>Open fights</source>
        <translation>Scontri aperti</translation>
    </message>
    <message>
        <source>Bring back an abandoned fight</source>
        <translation>Riprendi uno scontro abbandonato</translation>
    </message>
    <message>
        <source>Take back the last answer</source>
        <translation>Ritira l’ultima risposta</translation>
    </message>
    <message>
        <source>Throw the dice</source>
        <translation>Tira i dadi</translation>
    </message>
    <message>
        <source>No throw is wanted here. For a hit, click the unit first or type its id.</source>
        <translation>Qui non serve un tiro. Per un colpo, fai prima clic sull’unità o digita la sua sigla.</translation>
    </message>
    <message>
        <source>%1 fires first</source>
        <translation>%1 spara per prima</translation>
    </message>
    <message>
        <source>Posture of %1</source>
        <translation>Formazione di %1</translation>
    </message>
    <message>
        <source>Range of %1’s canister</source>
        <translation>Distanza della mitraglia di %1</translation>
    </message>
    <message>
        <source>Friends who fire</source>
        <translation>Amici che sparano</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Indietro</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Concludi</translation>
    </message>
    <message>
        <source>Put aside</source>
        <translation>Più tardi</translation>
    </message>
    <message>
        <source>Abandon</source>
        <translation>Abbandona</translation>
    </message>
    <message>
        <source>The Battle menu can bring it back.</source>
        <translation>Il menu Battaglia permette di riprenderlo.</translation>
    </message>
    <message>
        <source>App throws this</source>
        <translation>Tira l’app</translation>
    </message>
    <message>
        <source>App picks this</source>
        <translation>Sceglie l’app</translation>
    </message>
    <message>
        <source>P passed · F failed · two digits move on · 00 is 100</source>
        <translation>+ superata · − fallita · bastano due cifre · 00 vale 100</translation>
    </message>
    <message>
        <source>Nothing is left to ask.</source>
        <translation>Non resta nulla da chiedere.</translation>
    </message>
    <message>
        <source>No throw is wanted just now.</source>
        <translation>Per ora non serve alcun tiro.</translation>
    </message>
    <message>
        <source>Drag Officers between troops and the reserve if you wish. Then rally and test to move, with the buttons above.</source>
        <translation>Se vuoi, trascina gli ufficiali tra i gruppi e la riserva. Poi riordina e prova il movimento, con i pulsanti in alto.</translation>
    </message>
    <message>
        <source>“Rally all” tests every unit that is falling back.</source>
        <translation>«Riordina tutti» mette alla prova ogni unità in ritirata.</translation>
    </message>
    <message>
        <source>“Test all to move” tests every troop.</source>
        <translation>«Prova tutti i movimenti» mette alla prova ogni gruppo.</translation>
    </message>
    <message>
        <source>Move on the table. Then click a unit, an action and a target.</source>
        <translation>Muovi sul tavolo. Poi fai clic su un’unità, un’azione e un bersaglio.</translation>
    </message>
    <message>
        <source>Click a unit, an action and a target. End the half-bound when all have acted.</source>
        <translation>Fai clic su un’unità, un’azione e un bersaglio. Chiudi il semiturno quando tutte hanno agito.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>da %1 a %2</translation>
    </message>
    <message>
        <source>Already in contact</source>
        <translation>Già a contatto</translation>
    </message>
    <message>
        <source>The sums</source>
        <translation>I conti</translation>
    </message>
    <message>
        <source>Change a die</source>
        <translation>Cambia un dado</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Non ancora</translation>
    </message>
    <message>
        <source>End it</source>
        <translation>Chiudi</translation>
    </message>
    <message>
        <source>Options from here on</source>
        <translation>Opzioni da qui in poi</translation>
    </message>
    <message>
        <source>What has been played stays as it is. The change is logged, and can be undone.</source>
        <translation>Ciò che è stato giocato resta com’è. La modifica è registrata e si può annullare.</translation>
    </message>
    <message>
        <source>Fire the volley</source>
        <translation>Spara la salva</translation>
    </message>
    <message>
        <source>Offered for</source>
        <translation>Offerto per</translation>
    </message>
    <message>
        <source>Fire and melee</source>
        <translation>Fuoco e mischia</translation>
    </message>
    <message>
        <source>The value marked ⚠ is not saved until it is put right. %1</source>
        <translation>Il valore segnato con ⚠ non viene salvato finché non è corretto. %1</translation>
    </message>
    <message>
        <source>These armies use a unit type that is not in these rules, and cannot start a battle until it is back or their units are changed: %1</source>
        <translation>Questi eserciti usano un tipo di unità che manca in queste regole e non possono iniziare una battaglia finché non viene ripristinato o le loro unità non sono modificate: %1</translation>
    </message>
    <message>
        <source>The last action is not saved.</source>
        <translation>L’ultima azione non è salvata.</translation>
    </message>
    <message>
        <source>What you have copied from paper is not entered yet.</source>
        <translation>Ciò che hai copiato dalla carta non è ancora inserito.</translation>
    </message>
    <message>
        <source>It will be lost if this window closes.</source>
        <translation>Andrà perso se questa finestra si chiude.</translation>
    </message>
    <message>
        <source>Keep it open</source>
        <translation>Lasciala aperta</translation>
    </message>
    <message>
        <source>Close and lose it</source>
        <translation>Chiudi e scarta</translation>
    </message>
    <message>
        <source>No sessions.</source>
        <translation>Nessuna partita.</translation>
    </message>
    <message>
        <source>Sessions: %1. Actions: %2. Last played: %3.</source>
        <translation>Partite: %1. Azioni: %2. Ultima giocata: %3.</translation>
    </message>
    <message>
        <source>Start a new library</source>
        <translation>Crea un nuovo archivio</translation>
    </message>
    <message>
        <source>This replaces your whole library, %1.</source>
        <translation>Questo sostituisce tutto il tuo archivio, %1.</translation>
    </message>
    <message>
        <source>The backup %1 takes its place.</source>
        <translation>La copia %1 prende il suo posto.</translation>
    </message>
    <message>
        <source>The present library is kept aside, and can be restored in its turn.</source>
        <translation>L’archivio attuale viene messo da parte e potrà essere ripristinato a sua volta.</translation>
    </message>
    <message>
        <source>Replace the library</source>
        <translation>Sostituisci l’archivio</translation>
    </message>
    <message>
        <source>Boxes likely to be lost: %1, %2</source>
        <translation>Caselle perse in media: %1, %2</translation>
    </message>
    <message numerus="yes">
        <source>%n box(es) left</source>
        <translation>
            <numerusform>%n casella rimasta</numerusform>
            <numerusform>%n caselle rimaste</numerusform>
        </translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Superata</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fallita</translation>
    </message>
    <message>
        <source>app</source>
        <comment>threw the dice</comment>
        <translation>app</translation>
    </message>
    <message>
        <source>Every unit’s sheet (S)</source>
        <translation>Schede di tutte le unità (S)</translation>
    </message>
    <message>
        <source>Falling back</source>
        <translation>In ritirata</translation>
    </message>
    <message>
        <source>That is a folder or a device, not a file.</source>
        <translation>Quella è una cartella o un dispositivo, non un file.</translation>
    </message>
    <message>
        <source>The key “%1” is given twice.</source>
        <translation>La chiave «%1» compare due volte.</translation>
    </message>
    <message>
        <source>JSON cannot hold comments. Remove this one.</source>
        <translation>Il JSON non può contenere commenti. Togli questo.</translation>
    </message>
    <message>
        <source>JSON needs straight double quotes, not curly or single ones.</source>
        <translation>Il JSON richiede virgolette doppie dritte, non curve né singole.</translation>
    </message>
    <message>
        <source>The closing quote is missing.</source>
        <translation>Mancano le virgolette di chiusura.</translation>
    </message>
    <message>
        <source>The text ends before every bracket is closed.</source>
        <translation>Il testo finisce prima che tutte le parentesi siano chiuse.</translation>
    </message>
    <message>
        <source>There is more text after the last closing bracket.</source>
        <translation>C’è altro testo dopo l’ultima parentesi chiusa.</translation>
    </message>
    <message>
        <source>There must be no comma after the last item.</source>
        <translation>Dopo l’ultimo elemento non va la virgola.</translation>
    </message>
    <message>
        <source>A comma is missing.</source>
        <translation>Manca una virgola.</translation>
    </message>
    <message>
        <source>A colon is missing after the key.</source>
        <translation>Mancano i due punti dopo la chiave.</translation>
    </message>
    <message>
        <source>A key must be text in double quotes.</source>
        <translation>Una chiave deve essere un testo tra virgolette doppie.</translation>
    </message>
    <message>
        <source>This is not valid JSON: “%1” cannot stand here.</source>
        <translation>Questo non è JSON valido: «%1» non può stare qui.</translation>
    </message>
    <message>
        <source>Session %1, “%2”, is damaged, and does not open in this backup either. An earlier backup may hold it whole.</source>
        <translation>La partita %1, «%2», è danneggiata e non si apre nemmeno in questa copia. Una copia precedente potrebbe contenerla integra.</translation>
    </message>
    <message>
        <source>Another window has changed the same part. Your version is kept as “%1”.</source>
        <translation>Un’altra finestra ha modificato la stessa parte. La tua versione è conservata come «%1».</translation>
    </message>
    <message>
        <source>That file is a library or a backup, and would be lost. Choose another name.</source>
        <translation>Quel file è un archivio o una copia di sicurezza, e andrebbe perso. Scegli un altro nome.</translation>
    </message>
    <message>
        <source>This is over the limit of %1 open fights.</source>
        <translation>Questo supera il limite di %1 scontri aperti.</translation>
    </message>
    <message>
        <source>Nothing else can be played until this is saved, or dropped with Escape.</source>
        <translation>Non si può giocare altro finché questo non è salvato, o scartato con Esc.</translation>
    </message>
    <message>
        <source>Click another target, or press Escape.</source>
        <translation>Fai clic su un altro bersaglio, o premi Esc.</translation>
    </message>
    <message>
        <source>“%1” is closed. %2</source>
        <translation>«%1» è chiuso. %2</translation>
    </message>
    <message>
        <source>The battle has changed since this action was worked out. Look at it, then try again.</source>
        <translation>La battaglia è cambiata da quando questa azione è stata calcolata. Guardala, poi riprova.</translation>
    </message>
    <message>
        <source>The library is missing or empty, but it has a backup.</source>
        <translation>L’archivio manca o è vuoto, ma ne esiste una copia di sicurezza.</translation>
    </message>
    <message>
        <source>The file is read-only.</source>
        <translation>Il file è di sola lettura.</translation>
    </message>
    <message>
        <source>The tables in this file are not as Battlesheet makes them. It has been left as it is.</source>
        <translation>Le tabelle di questo file non sono come le crea Battlesheet. È stato lasciato com’è.</translation>
    </message>
    <message>
        <source>What is stored has been altered, and no longer fits its checksum.</source>
        <translation>I dati salvati sono stati alterati e non corrispondono più al loro codice di controllo.</translation>
    </message>
    <message>
        <source>fire</source>
        <comment>typed command</comment>
        <translation>fuoco</translation>
    </message>
    <message>
        <source>charge</source>
        <comment>typed command</comment>
        <translation>carica</translation>
    </message>
    <message>
        <source>melee</source>
        <comment>typed command</comment>
        <translation>mischia</translation>
    </message>
    <message>
        <source>bombard</source>
        <comment>typed command</comment>
        <translation>bombarda</translation>
    </message>
    <message>
        <source>volley</source>
        <comment>typed command</comment>
        <translation>salva</translation>
    </message>
    <message>
        <source>exchange</source>
        <comment>typed command</comment>
        <translation>scambio</translation>
    </message>
    <message>
        <source>rally</source>
        <comment>typed command</comment>
        <translation>riordino</translation>
    </message>
    <message>
        <source>hit</source>
        <comment>typed command</comment>
        <translation>colpo</translation>
    </message>
    <message>
        <source>lose</source>
        <comment>typed command</comment>
        <translation>perde</translation>
    </message>
    <message>
        <source>move</source>
        <comment>typed command</comment>
        <translation>mossa</translation>
    </message>
    <message>
        <source>morale</source>
        <comment>typed command</comment>
        <translation>morale</translation>
    </message>
    <message>
        <source>close</source>
        <comment>typed command</comment>
        <translation>contatto</translation>
    </message>
    <message>
        <source>regain</source>
        <comment>typed command</comment>
        <translation>recupera</translation>
    </message>
    <message>
        <source>end</source>
        <comment>typed command</comment>
        <translation>fine</translation>
    </message>
    <message>
        <source>undo</source>
        <comment>typed command</comment>
        <translation>annulla</translation>
    </message>
    <message>
        <source>redo</source>
        <comment>typed command</comment>
        <translation>ripeti</translation>
    </message>
    <message>
        <source>note</source>
        <comment>typed command</comment>
        <translation>nota</translation>
    </message>
    <message>
        <source>officer</source>
        <comment>typed command</comment>
        <translation>ufficiale</translation>
    </message>
    <message>
        <source>reserve</source>
        <comment>typed command</comment>
        <translation>riserva</translation>
    </message>
    <message>
        <source>with</source>
        <comment>typed command</comment>
        <translation>con</translation>
    </message>
    <message>
        <source>vs</source>
        <comment>typed command</comment>
        <translation>contro</translation>
    </message>
    <message>
        <source>ball</source>
        <comment>typed command</comment>
        <translation>palla</translation>
    </message>
    <message>
        <source>canister</source>
        <comment>typed command</comment>
        <translation>mitraglia</translation>
    </message>
    <message>
        <source>This throw is no test, so it needs a number.</source>
        <translation>Questo tiro non è una prova, quindi serve un numero.</translation>
    </message>
    <message>
        <source>A test at %1% cannot end that way.</source>
        <translation>Una prova al %1% non può finire così.</translation>
    </message>
    <message>
        <source>%1 is on the charger’s side, and cannot give defensive fire.</source>
        <translation>%1 è della parte che carica, e non può fare fuoco difensivo.</translation>
    </message>
    <message>
        <source>%1 is named twice for defensive fire.</source>
        <translation>%1 è indicata due volte per il fuoco difensivo.</translation>
    </message>
    <message>
        <source>%1 moves</source>
        <translation>%1 muove</translation>
    </message>
    <message>
        <source>%1’s control</source>
        <translation>Controllo di %1</translation>
    </message>
    <message>
        <source>%1’s morale</source>
        <translation>Morale di %1</translation>
    </message>
    <message>
        <source>%1 + dice = %2</source>
        <translation>%1 + dadi = %2</translation>
    </message>
    <message>
        <source>%1 + dice</source>
        <translation>%1 + dadi</translation>
    </message>
    <message>
        <source>%1 or under</source>
        <translation>%1 o meno</translation>
    </message>
    <message>
        <source>%1 hits</source>
        <translation>%1 colpisce</translation>
    </message>
    <message>
        <source>%1, after a tie</source>
        <translation>%1, dopo la parità</translation>
    </message>
    <message>
        <source>%1 to win</source>
        <translation>%1 per vincere</translation>
    </message>
    <message>
        <source>The higher total wins.</source>
        <translation>Vince il totale più alto.</translation>
    </message>
    <message>
        <source>%1 throws</source>
        <translation>%1 tira</translation>
    </message>
    <message>
        <source>no throw needed</source>
        <translation>nessun tiro</translation>
    </message>
    <message>
        <source>the app throws</source>
        <translation>tira l’app</translation>
    </message>
    <message>
        <source>%1’s box</source>
        <translation>Casella di %1</translation>
    </message>
    <message>
        <source>The loser’s Officer</source>
        <translation>L’ufficiale di chi perde</translation>
    </message>
    <message>
        <source>An Officer, if it fails</source>
        <translation>Un ufficiale, se fallisce</translation>
    </message>
    <message>
        <source>An Officer deserts</source>
        <translation>Un ufficiale diserta</translation>
    </message>
    <message>
        <source>An Officer is lost</source>
        <translation>Si perde un ufficiale</translation>
    </message>
    <message>
        <source>Choose with the left and right arrow keys, then press Enter.</source>
        <translation>Scegli con le frecce sinistra e destra, poi premi Invio.</translation>
    </message>
    <message>
        <source>%1 has fired already in this half-bound.</source>
        <translation>%1 ha già sparato in questo semiturno.</translation>
    </message>
    <message>
        <source>ready to finish</source>
        <translation>pronto da concludere</translation>
    </message>
    <message>
        <source>%1: now %2, not %3.</source>
        <translation>%1: ora %2, non %3.</translation>
    </message>
    <message>
        <source>%1: that choice has gone.</source>
        <translation>%1: quella scelta non c’è più.</translation>
    </message>
    <message>
        <source>While this was open: %1</source>
        <translation>Mentre era aperto: %1</translation>
    </message>
    <message>
        <source>Test to close</source>
        <translation>Prova di contatto</translation>
    </message>
    <message>
        <source>“%1” is not a distance.</source>
        <translation>«%1» non è una distanza.</translation>
    </message>
    <message>
        <source>The umpire changes the options</source>
        <translation>L’arbitro cambia le opzioni</translation>
    </message>
    <message>
        <source>Still falling back, with no normal move: %1.</source>
        <translation>Ancora in ritirata, senza movimento normale: %1.</translation>
    </message>
    <message>
        <source>%1 is driven off by fire</source>
        <translation>%1 è respinta dal fuoco</translation>
    </message>
    <message>
        <source>%1 had fired already</source>
        <translation>%1 aveva già sparato</translation>
    </message>
    <message>
        <source>morale passed</source>
        <translation>morale superato</translation>
    </message>
    <message>
        <source>morale failed</source>
        <translation>morale fallito</translation>
    </message>
    <message>
        <source>control failed</source>
        <translation>controllo fallito</translation>
    </message>
    <message>
        <source>threw %1 at %2</source>
        <translation>tiro di %1 a %2</translation>
    </message>
    <message>
        <source>still falling back: %1</source>
        <translation>ancora in ritirata: %1</translation>
    </message>
    <message>
        <source>only %1 for %2</source>
        <translation>solo %1 per %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 loses %n Set(s)</source>
        <translation>
            <numerusform>%1 perde %n piramide</numerusform>
            <numerusform>%1 perde %n piramidi</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 loses %n box(es)</source>
        <translation>
            <numerusform>%1 perde %n casella</numerusform>
            <numerusform>%1 perde %n caselle</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is still falling back.</source>
        <translation>%1 è ancora in ritirata.</translation>
    </message>
    <message>
        <source>End the half-bound of %1?</source>
        <translation>Chiudere il semiturno di %1?</translation>
    </message>
    <message>
        <source>in this half-bound</source>
        <translation>in questo semiturno</translation>
    </message>
    <message>
        <source>Units left</source>
        <translation>Unità rimaste</translation>
    </message>
    <message numerus="yes">
        <source>%n fight(s) (is|are) still open.</source>
        <translation>
            <numerusform>%n scontro è ancora aperto.</numerusform>
            <numerusform>%n scontri sono ancora aperti.</numerusform>
        </translation>
    </message>
    <message>
        <source>This decides the battle: %1.</source>
        <translation>Questo decide la battaglia: %1.</translation>
    </message>
    <message>
        <source>%1 fires</source>
        <translation>%1 spara</translation>
    </message>
    <message>
        <source>Serves the session to phones, until it is stopped.</source>
        <translation>Serve la partita ai telefoni, finché non viene fermato.</translation>
    </message>
    <message>
        <source>The address to serve at, in place of 127.0.0.1.</source>
        <translation>L’indirizzo del server, al posto di 127.0.0.1.</translation>
    </message>
    <message>
        <source>The port, in place of 8470. 0 takes any that is free.</source>
        <translation>La porta, al posto di 8470. 0 ne prende una libera.</translation>
    </message>
    <message>
        <source>Both sides throw their own dice.</source>
        <translation>Entrambe le parti tirano i propri dadi.</translation>
    </message>
    <message>
        <source>Hides each side’s sheets from the other, from now on.</source>
        <translation>Da ora nasconde le schede di ogni parte all’altra.</translation>
    </message>
    <message>
        <source>Phones…</source>
        <translation>Telefoni…</translation>
    </message>
    <message>
        <source>Hidden sheets</source>
        <translation>Schede nascoste</translation>
    </message>
    <message>
        <source>Each player can keep his sheets and throw his dice on his own phone, with nothing to install. The phones and this computer must be on one Wi-Fi network, or one phone’s hotspot. It needs no internet. Nothing is encrypted, so use a network that you trust.</source>
        <translation>Ogni giocatore può tenere le schede e tirare i dadi sul proprio telefono, senza installare nulla. I telefoni e questo computer devono essere sulla stessa rete Wi-Fi o sullo stesso hotspot. Non serve internet. Nulla è cifrato, quindi usa una rete fidata.</translation>
    </message>
    <message>
        <source>Remove this seat</source>
        <translation>Rimuovi questo posto</translation>
    </message>
    <message>
        <source>Change the codes</source>
        <translation>Cambia i codici</translation>
    </message>
    <message>
        <source>Phones</source>
        <translation>Telefoni</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Rete</translation>
    </message>
    <message>
        <source>A side’s phones show of the enemy only what stands on the table.</source>
        <translation>I telefoni di una parte mostrano del nemico solo ciò che è sul tavolo.</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>Posti</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>Telefono</translation>
    </message>
    <message>
        <source>Phones that have joined keep their seats.</source>
        <translation>I telefoni già entrati tengono il loro posto.</translation>
    </message>
    <message>
        <source>This computer only</source>
        <translation>Solo questo computer</translation>
    </message>
    <message>
        <source>Stop serving phones</source>
        <translation>Ferma i telefoni</translation>
    </message>
    <message>
        <source>Serve phones</source>
        <translation>Accogli i telefoni</translation>
    </message>
    <message>
        <source>Scan your side’s picture, or go to %1 and type its code.</source>
        <translation>Inquadra l’immagine della tua parte, o vai a %1 e scrivi il suo codice.</translation>
    </message>
    <message>
        <source>To watch: %1</source>
        <translation>Per guardare: %1</translation>
    </message>
    <message>
        <source>watching</source>
        <translation>guarda</translation>
    </message>
    <message>
        <source>connected</source>
        <translation>connesso</translation>
    </message>
    <message>
        <source>offline</source>
        <translation>non connesso</translation>
    </message>
    <message>
        <source>You have no action to undo.</source>
        <translation>Non hai azioni da annullare.</translation>
    </message>
    <message>
        <source>The laptop could not save this, so it does not count. Tell the umpire.</source>
        <translation>Il portatile non ha potuto salvarlo, quindi non conta. Avvisa l’arbitro.</translation>
    </message>
    <message>
        <source>That is no longer there.</source>
        <translation>Non c’è più.</translation>
    </message>
    <message>
        <source>Too many wrong codes have been tried. Wait a few seconds.</source>
        <translation>Troppi codici errati. Attendi qualche secondo.</translation>
    </message>
    <message>
        <source>That is not one of this battle’s codes.</source>
        <translation>Non è un codice di questa battaglia.</translation>
    </message>
    <message>
        <source>A name may have at most %1 characters.</source>
        <translation>Un nome può avere al massimo %1 caratteri.</translation>
    </message>
    <message>
        <source>phone %1</source>
        <translation>telefono %1</translation>
    </message>
    <message>
        <source>All %1 seats are taken. The umpire can remove one.</source>
        <translation>Tutti i %1 posti sono occupati. L’arbitro può rimuoverne uno.</translation>
    </message>
    <message>
        <source>Phones cannot be served at %1, port %2: %3.</source>
        <translation>Impossibile servire i telefoni su %1, porta %2: %3.</translation>
    </message>
    <message>
        <source>failed to move</source>
        <translation>prova di movimento fallita</translation>
    </message>
    <message>
        <source>Choose my troops</source>
        <translation>Scegli i miei gruppi</translation>
    </message>
    <message>
        <source>The enemy’s sheets are hidden.</source>
        <translation>Le schede del nemico sono nascoste.</translation>
    </message>
    <message>
        <source>The laptop did not answer. Look at the log before you try again.</source>
        <translation>Il portatile non ha risposto. Guarda il registro prima di riprovare.</translation>
    </message>
    <message>
        <source>App throws</source>
        <translation>Tira l’app</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Scegli</translation>
    </message>
    <message>
        <source>Choose a box on row %1.</source>
        <translation>Scegli una casella nella riga %1.</translation>
    </message>
    <message>
        <source>Gentlest</source>
        <translation>La più lieve</translation>
    </message>
    <message>
        <source>Cross these</source>
        <translation>Barra queste</translation>
    </message>
    <message>
        <source>Where does he come from?</source>
        <translation>Da dove viene?</translation>
    </message>
    <message>
        <source>Waiting for %1</source>
        <translation>In attesa: %1</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Precedenti</translation>
    </message>
    <message>
        <source>The half-bound has been ended.</source>
        <translation>Il semiturno è chiuso.</translation>
    </message>
    <message>
        <source>Bound %1: our half-bound</source>
        <translation>Turno %1: tocca a noi</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Spettatore</translation>
    </message>
    <message>
        <source>Enemy: %1</source>
        <translation>Nemico: %1</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Rispondi</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Apri</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Impostazioni</translation>
    </message>
    <message>
        <source>My units</source>
        <translation>Le mie</translation>
    </message>
    <message>
        <source>Our side</source>
        <translation>La nostra parte</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>Nemico</translation>
    </message>
    <message>
        <source>No connection since %1</source>
        <translation>Nessuna connessione dalle %1</translation>
    </message>
    <message>
        <source>Trying again. These sheets may be out of date.</source>
        <translation>Nuovo tentativo in corso. Queste schede potrebbero non essere aggiornate.</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Connessione…</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Entra</translation>
    </message>
    <message>
        <source>Join the battle</source>
        <translation>Entra nella battaglia</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Il tuo nome</translation>
    </message>
    <message>
        <source>Your side’s code</source>
        <translation>Il codice della tua parte</translation>
    </message>
    <message>
        <source>I am</source>
        <translation>Sono</translation>
    </message>
    <message>
        <source>My troops</source>
        <translation>I miei gruppi</translation>
    </message>
    <message>
        <source>We throw our own dice</source>
        <translation>Tiriamo i nostri dadi</translation>
    </message>
    <message>
        <source>We choose our own boxes</source>
        <translation>Scegliamo le nostre caselle</translation>
    </message>
    <message>
        <source>As in the rules</source>
        <translation>Come nelle regole</translation>
    </message>
    <message>
        <source>As the phone</source>
        <translation>Come il telefono</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Lingua</translation>
    </message>
    <message>
        <source>Lengths</source>
        <translation>Lunghezze</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Aspetto</translation>
    </message>
    <message>
        <source>Join with another code</source>
        <translation>Entra con un altro codice</translation>
    </message>
    <message>
        <source>%1 of %2 boxes crossed</source>
        <translation>%1 caselle barrate su %2</translation>
    </message>
    <message>
        <source>Note, rename or move to another troop…</source>
        <translation>Annota, rinomina o cambia gruppo…</translation>
    </message>
    <message>
        <source>Play by your own rules. Click a unit, and then mark what it has suffered.</source>
        <translation>Gioca con le tue regole. Fai clic su un’unità, poi segna ciò che ha subito.</translation>
    </message>
    <message>
        <source>Note on its card</source>
        <translation>Nota sulla carta</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>Tratti</translation>
    </message>
    <message>
        <source>Boxes
lost</source>
        <translation>Caselle
perse</translation>
    </message>
    <message>
        <source>Cannot shoot</source>
        <translation>Non può tirare</translation>
    </message>
    <message>
        <source>Cannot attack</source>
        <translation>Non può attaccare</translation>
    </message>
    <message>
        <source>Tracks</source>
        <translation>Tracciati</translation>
    </message>
    <message>
        <source>Name of a new track, such as Hits</source>
        <translation>Nome di un nuovo tracciato, ad esempio Colpi</translation>
    </message>
    <message>
        <source>Destroys when full</source>
        <translation>Distrugge se pieno</translation>
    </message>
    <message>
        <source>Recovers</source>
        <translation>Recupera</translation>
    </message>
    <message>
        <source>Overflows into</source>
        <translation>Prosegue in</translation>
    </message>
    <message>
        <source>Values, such as 3, 2, 2, 1</source>
        <translation>Valori, ad esempio 3, 2, 2, 1</translation>
    </message>
    <message>
        <source>States</source>
        <translation>Stati</translation>
    </message>
    <message>
        <source>Name of a new state, such as Shaken</source>
        <translation>Nome di un nuovo stato, ad esempio Scossa</translation>
    </message>
    <message>
        <source>At marked boxes</source>
        <translation>Caselle segnate</translation>
    </message>
    <message>
        <source>Markers</source>
        <translation>Segnalini</translation>
    </message>
    <message>
        <source>Name of a new marker, such as Disordered</source>
        <translation>Nome di un nuovo segnalino, ad esempio In disordine</translation>
    </message>
    <message>
        <source>Goes on</source>
        <translation>Va su</translation>
    </message>
    <message>
        <source>Breaks</source>
        <translation>Rotture</translation>
    </message>
    <message>
        <source>What breaks</source>
        <translation>Che cosa cede</translation>
    </message>
    <message>
        <source>That are destroyed, or</source>
        <translation>Che sono distrutte, o</translation>
    </message>
    <message>
        <source>Name of a new trait, such as Elite</source>
        <translation>Nome di un nuovo tratto, ad esempio Scelta</translation>
    </message>
    <message>
        <source>Stats</source>
        <translation>Caratteristiche</translation>
    </message>
    <message>
        <source>Name of a new stat, such as Saving throw</source>
        <translation>Nome di una nuova caratteristica, ad esempio Tiro salvezza</translation>
    </message>
    <message>
        <source>Markers and breaks</source>
        <translation>Segnalini e rotture</translation>
    </message>
    <message>
        <source>Traits and stats</source>
        <translation>Tratti e caratteristiche</translation>
    </message>
    <message>
        <source>New rule set</source>
        <translation>Nuovo regolamento</translation>
    </message>
    <message>
        <source>Club rules</source>
        <translation>Regole del club</translation>
    </message>
    <message>
        <source>Tracks and markers</source>
        <translation>Tracciati e segnalini</translation>
    </message>
    <message>
        <source>cannot shoot</source>
        <translation>non può tirare</translation>
    </message>
    <message>
        <source>cannot attack</source>
        <translation>non può attaccare</translation>
    </message>
    <message>
        <source>destroys the unit when full</source>
        <translation>distrugge l’unità quando è pieno</translation>
    </message>
    <message>
        <source>overflows into %1</source>
        <translation>prosegue in %1</translation>
    </message>
    <message>
        <source>recovers %1 when its side’s half-bound ends</source>
        <translation>recupera %1 alla fine del proprio semiturno</translation>
    </message>
    <message>
        <source>the first open box gives the unit’s value</source>
        <translation>la prima casella libera dà il valore dell’unità</translation>
    </message>
    <message>
        <source>%1 at</source>
        <translation>%1 a</translation>
    </message>
    <message>
        <source>A troop is broken while at least %1 of its units are out of action: %2.</source>
        <translation>Un gruppo è in rotta finché almeno il %1 delle sue unità è fuori combattimento: %2.</translation>
    </message>
    <message>
        <source>A side is beaten when a half-bound ends with at least %1 of its units out of action: %2.</source>
        <translation>Uno schieramento è battuto se un semiturno finisce con almeno il %1 delle sue unità fuori combattimento: %2.</translation>
    </message>
    <message>
        <source>for a whole troop</source>
        <translation>per un intero gruppo</translation>
    </message>
    <message>
        <source>goes when its side’s half-bound ends</source>
        <translation>si toglie alla fine del proprio semiturno</translation>
    </message>
    <message numerus="yes">
        <source>Broken, with %n unit(s) out of action</source>
        <translation>
            <numerusform>In rotta con %n unità fuori combattimento</numerusform>
            <numerusform>In rotta con %n unità fuori combattimento</numerusform>
        </translation>
    </message>
    <message>
        <source>Beaten at %1: %2</source>
        <translation>Battuto a %1: %2</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>In rotta</translation>
    </message>
    <message>
        <source>broken</source>
        <translation>in rotta</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Tracciato</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>Segnalino</translation>
    </message>
    <message>
        <source>Further hits</source>
        <translation>Altri colpi</translation>
    </message>
    <message>
        <source>The marker is set</source>
        <translation>Il segnalino viene messo</translation>
    </message>
    <message>
        <source>A unit’s card</source>
        <translation>La carta di un’unità</translation>
    </message>
    <message>
        <source>Marks can overflow only into a later track, and “%1” is not one.</source>
        <translation>I segni possono passare solo a un tracciato successivo, e «%1» non lo è.</translation>
    </message>
    <message>
        <source>These rules have no state or marker “%1”.</source>
        <translation>Queste regole non hanno lo stato o il segnalino «%1».</translation>
    </message>
    <message>
        <source>Traits, stat or track</source>
        <translation>Tratti, caratteristica o tracciato</translation>
    </message>
    <message>
        <source>These rules have no trait “%1”, so it is left out.</source>
        <translation>Queste regole non hanno il tratto «%1», che viene tralasciato.</translation>
    </message>
    <message>
        <source>clear</source>
        <comment>typed command</comment>
        <translation>togli</translation>
    </message>
    <message>
        <source>These rules have no track “%1”.</source>
        <translation>Queste regole non hanno il tracciato «%1».</translation>
    </message>
    <message>
        <source>These rules have no marker “%1”.</source>
        <translation>Queste regole non hanno il segnalino «%1».</translation>
    </message>
    <message>
        <source>These rules have no trait “%1”.</source>
        <translation>Queste regole non hanno il tratto «%1».</translation>
    </message>
    <message>
        <source>These rules have no stat “%1”.</source>
        <translation>Queste regole non hanno la caratteristica «%1».</translation>
    </message>
    <message>
        <source>The track “%2” has no state “%1”.</source>
        <translation>Il tracciato «%2» non ha lo stato «%1».</translation>
    </message>
    <message>
        <source>%1 has no track “%2”.</source>
        <translation>%1 non ha il tracciato «%2».</translation>
    </message>
    <message>
        <source>The track “%2” of %1 is full.</source>
        <translation>Il tracciato «%2» di %1 è pieno.</translation>
    </message>
    <message>
        <source>The track “%2” of %1 has no mark to clear.</source>
        <translation>Sul tracciato «%2» di %1 non c’è nulla da cancellare.</translation>
    </message>
    <message>
        <source>%1 has the marker “%2” already.</source>
        <translation>%1 ha già il segnalino «%2».</translation>
    </message>
    <message>
        <source>%1 does not have the marker “%2”.</source>
        <translation>%1 non ha il segnalino «%2».</translation>
    </message>
    <message>
        <source>The marker “%1” goes on a unit. Name a unit, and no troop.</source>
        <translation>Il segnalino «%1» va su un’unità. Indica un’unità, e nessun gruppo.</translation>
    </message>
    <message>
        <source>The marker “%1” goes on a troop. Name a troop, and no unit.</source>
        <translation>Il segnalino «%1» va su un gruppo. Indica un gruppo, e nessuna unità.</translation>
    </message>
    <message>
        <source>%1 cannot shoot: %2.</source>
        <translation>%1 non può tirare: %2.</translation>
    </message>
    <message>
        <source>%1 cannot attack: %2.</source>
        <translation>%1 non può attaccare: %2.</translation>
    </message>
    <message>
        <source>%1 has no figures to count.</source>
        <translation>%1 non ha figure da contare.</translation>
    </message>
    <message>
        <source>These traits take the sheet over the limit of %1 Sets.</source>
        <translation>Con questi tratti la scheda supera il limite di %1 piramidi.</translation>
    </message>
    <message numerus="yes">
        <source>%n of %1 units out of action</source>
        <translation>
            <numerusform>%n unità fuori combattimento su %1</numerusform>
            <numerusform>%n unità fuori combattimento su %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Units out of action</source>
        <translation>Unità fuori combattimento</translation>
    </message>
    <message>
        <source>Hits of %1 on %2</source>
        <translation>Colpi da %1 su %2</translation>
    </message>
    <message>
        <source>%1 is marked “%2”</source>
        <translation>%1 riceve il segnalino «%2»</translation>
    </message>
    <message>
        <source>%1 is no longer “%2”</source>
        <translation>%1 perde il segnalino «%2»</translation>
    </message>
    <message>
        <source>The note on %1 is removed</source>
        <translation>La nota su %1 è rimossa</translation>
    </message>
    <message>
        <source>Note on %1: %2</source>
        <translation>Nota su %1: %2</translation>
    </message>
    <message>
        <source>%1 is broken</source>
        <translation>%1 è in rotta</translation>
    </message>
    <message>
        <source>%1: boxes</source>
        <translation>%1: caselle</translation>
    </message>
    <message>
        <source>Which track or marker?</source>
        <translation>Quale tracciato o segnalino?</translation>
    </message>
    <message>
        <source>No phone can reach “This computer only”. Join a Wi-Fi network or a hotspot, and choose it from the list.</source>
        <translation>Nessun telefono può raggiungere «Solo questo computer». Collegati a una rete Wi-Fi o a un hotspot e sceglila dall’elenco.</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>Annullato: %1</translation>
    </message>
    <message>
        <source>Of the sheets %1, these are read: %2. --sheet chooses others.</source>
        <translation>Dei fogli %1 sono letti questi: %2. --sheet ne sceglie altri.</translation>
    </message>
    <message>
        <source>Nothing is imported. The options --rules, --default-type, --type and --men-per-figure say what a list leaves open.</source>
        <translation>Nulla è stato importato. Le opzioni --rules, --default-type, --type e --men-per-figure chiariscono ciò che una lista lascia aperto.</translation>
    </message>
    <message>
        <source>A sheet of the workbook to read. May be repeated.</source>
        <translation>Un foglio della cartella di lavoro da leggere. Si può ripetere.</translation>
    </message>
    <message>
        <source>The encoding of a text that is not UTF-8, such as windows-1250.</source>
        <translation>La codifica di un testo che non è in UTF-8, ad esempio windows-1250.</translation>
    </message>
    <message>
        <source>Attaches a photograph to a moment of the session.</source>
        <translation>Allega una foto a un momento della partita.</translation>
    </message>
    <message>
        <source>After this many actions, in place of the last.</source>
        <translation>Dopo questo numero di azioni, anziché dopo l’ultima.</translation>
    </message>
    <message>
        <source>The words beneath it.</source>
        <translation>La sua didascalia.</translation>
    </message>
    <message>
        <source>Give a width and a height, such as 40x10, from %1 to %2.</source>
        <translation>Indica larghezza e altezza, come 40x10, da %1 a %2.</translation>
    </message>
    <message>
        <source>“%1” does not begin with the id of a side, a troop or a unit, and “=”.</source>
        <translation>«%1» non inizia con l’id di una parte, di un gruppo o di un’unità, seguito da «=».</translation>
    </message>
    <message>
        <source>The size of the cards: %1.</source>
        <translation>Il formato delle carte: %1.</translation>
    </message>
    <message>
        <source>The size of the labels in millimetres, such as 40x10.</source>
        <translation>Il formato delle etichette in millimetri, come 40x10.</translation>
    </message>
    <message>
        <source>A flag or photograph for the cards of a side, a troop or a unit.</source>
        <translation>Una bandiera o una foto per le carte di una parte, di un gruppo o di un’unità.</translation>
    </message>
    <message>
        <source>Puts no blank page between packs.</source>
        <translation>Non mette pagine bianche tra i fascicoli.</translation>
    </message>
    <message>
        <source>Who wrote it, in place of the name that is stored.</source>
        <translation>Il suo autore, al posto del nome salvato.</translation>
    </message>
    <message>
        <source>Its opening words, in place of those that are stored.</source>
        <translation>La sua introduzione, al posto di quella salvata.</translation>
    </message>
    <message>
        <source>Hide the advice</source>
        <translation>Nascondi i consigli</translation>
    </message>
    <message>
        <source>Show the advice</source>
        <translation>Mostra i consigli</translation>
    </message>
    <message>
        <source>Chain of command…</source>
        <translation>Catena di comando…</translation>
    </message>
    <message>
        <source>&amp;Carry the survivors forward…</source>
        <translation>Riporta i super&amp;stiti…</translation>
    </message>
    <message>
        <source>Carry the survivors forward</source>
        <translation>Riporta i superstiti</translation>
    </message>
    <message>
        <source>Make the next scenario</source>
        <translation>Crea lo scenario successivo</translation>
    </message>
    <message>
        <source>The numbers are those that each unit begins the next battle with. Double-click one to change it.</source>
        <translation>Ogni unità inizia la prossima battaglia con questi numeri. Fai doppio clic per cambiarne uno.</translation>
    </message>
    <message>
        <source>The battle has gone on, so the lines have been worked out again.</source>
        <translation>La battaglia è proseguita, quindi le righe sono state ricalcolate.</translation>
    </message>
    <message>
        <source>Destroyed units re-form</source>
        <translation>Le unità distrutte si ricostituiscono</translation>
    </message>
    <message>
        <source>Lost Officers are made up</source>
        <translation>Gli ufficiali persi vengono rimpiazzati</translation>
    </message>
    <message>
        <source>Damage that stays</source>
        <translation>Danni che restano</translation>
    </message>
    <message>
        <source>Lost figures that return</source>
        <translation>Miniature perse che tornano</translation>
    </message>
    <message>
        <source>Chain of command</source>
        <translation>Catena di comando</translation>
    </message>
    <message>
        <source>Add a formation</source>
        <translation>Aggiungi una grande unità</translation>
    </message>
    <message>
        <source>Army’s commander</source>
        <translation>Comandante dell’esercito</translation>
    </message>
    <message>
        <source>A formation, such as a division or a corps, groups troops and changes no rule. Afterwards, choose each troop’s formation and commander in the army’s list.</source>
        <translation>Una grande unità, come una divisione o un corpo, riunisce dei gruppi e non cambia alcuna regola. Poi scegli la grande unità e il comandante di ogni gruppo nella lista dell’esercito.</translation>
    </message>
    <message>
        <source>Formation</source>
        <translation>Grande unità</translation>
    </message>
    <message>
        <source>Commander</source>
        <translation>Comandante</translation>
    </message>
    <message>
        <source>Part of</source>
        <translation>Fa parte di</translation>
    </message>
    <message>
        <source>Import this sheet</source>
        <translation>Importa questo foglio</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Lista</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabella</translation>
    </message>
    <message>
        <source>Written as</source>
        <translation>Forma</translation>
    </message>
    <message>
        <source>On the right is how each line is read. Click anything there to put it right.</source>
        <translation>A destra si vede come è letta ogni riga. Un clic su una voce permette di correggerla.</translation>
    </message>
    <message>
        <source>No sheet is chosen.</source>
        <translation>Nessun foglio è scelto.</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>Forze</translation>
    </message>
    <message>
        <source>&amp;Briefing and map…</source>
        <translation>&amp;Briefing e mappa…</translation>
    </message>
    <message>
        <source>&amp;Late units</source>
        <translation>Rin&amp;forzi</translation>
    </message>
    <message>
        <source>Change an &amp;arrival…</source>
        <translation>Modifica un &amp;arrivo…</translation>
    </message>
    <message>
        <source>Bring on units &amp;from the library…</source>
        <translation>Fai entrare unità &amp;dall’archivio…</translation>
    </message>
    <message>
        <source>&amp;End the battle…</source>
        <translation>&amp;Termina la battaglia…</translation>
    </message>
    <message>
        <source>Briefing for all</source>
        <translation>Briefing per tutti</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Mappa</translation>
    </message>
    <message>
        <source>For %1 only</source>
        <translation>Solo per %1</translation>
    </message>
    <message>
        <source>Arrivals</source>
        <translation>Arrivi</translation>
    </message>
    <message>
        <source>Still to come</source>
        <translation>Ancora attesi</translation>
    </message>
    <message>
        <source>Comes on in bound</source>
        <translation>Entra al turno</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Adesso</translation>
    </message>
    <message>
        <source>Late units from the library</source>
        <translation>Rinforzi dall’archivio</translation>
    </message>
    <message>
        <source>There is none yet. Make or import one on the Armies page.</source>
        <translation>Non ce n’è ancora nessuno. Creane o importane uno nella pagina Eserciti.</translation>
    </message>
    <message>
        <source>End the battle</source>
        <translation>Termina la battaglia</translation>
    </message>
    <message>
        <source>How it ends</source>
        <translation>Come finisce</translation>
    </message>
    <message>
        <source>Closing time: on points</source>
        <translation>Tempo scaduto: ai punti</translation>
    </message>
    <message>
        <source>%1 concedes</source>
        <translation>%1 si arrende</translation>
    </message>
    <message>
        <source>The umpire’s word: %1 wins</source>
        <translation>Decisione dell’arbitro: vince %1</translation>
    </message>
    <message>
        <source>The umpire’s word: a draw</source>
        <translation>Decisione dell’arbitro: pareggio</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>For the report, if you wish</source>
        <translation>Per il resoconto, se vuoi</translation>
    </message>
    <message>
        <source>Copy for a spreadsheet</source>
        <translation>Copia per un foglio di calcolo</translation>
    </message>
    <message>
        <source>Flags and photographs</source>
        <translation>Bandiere e foto</translation>
    </message>
    <message>
        <source>Choose a picture…</source>
        <translation>Scegli un’immagine…</translation>
    </message>
    <message>
        <source>A card shows its unit’s picture, or else its troop’s, or else its side’s.</source>
        <translation>Una carta mostra l’immagine della sua unità, altrimenti quella del gruppo o della parte.</translation>
    </message>
    <message>
        <source>A pack for each player</source>
        <translation>Un fascicolo per giocatore</translation>
    </message>
    <message>
        <source>For printing on both sides</source>
        <translation>Per stampa fronte-retro</translation>
    </message>
    <message>
        <source>Briefing and order of battle</source>
        <translation>Briefing e ordine di battaglia</translation>
    </message>
    <message>
        <source>Rosters, a player a page</source>
        <translation>Ruolini, una pagina a giocatore</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>Save in another format</source>
        <translation>Salva in un altro formato</translation>
    </message>
    <message>
        <source>Sending them to the printer…</source>
        <translation>Invio alla stampante…</translation>
    </message>
    <message>
        <source>The printer did not take the pages: %1</source>
        <translation>La stampante non ha accettato le pagine: %1</translation>
    </message>
    <message>
        <source>Move to this moment</source>
        <translation>Sposta a questo momento</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Didascalia</translation>
    </message>
    <message>
        <source>Photographs</source>
        <translation>Foto</translation>
    </message>
    <message>
        <source>Add photographs…</source>
        <translation>Aggiungi foto…</translation>
    </message>
    <message>
        <source>Photograph</source>
        <translation>Foto</translation>
    </message>
    <message>
        <source>No photograph had been taken by this moment.</source>
        <translation>Fino a questo momento non era stata scattata alcuna foto.</translation>
    </message>
    <message>
        <source>Go to a moment, and add photographs of the table or drop them here. Players can also send them from their phones. They go into the report.</source>
        <translation>Vai a un momento e aggiungi foto del tavolo, o trascinale qui. I giocatori possono anche inviarle dal telefono. Finiscono nel rapporto.</translation>
    </message>
    <message>
        <source>Adding photographs…</source>
        <translation>Aggiunta delle foto…</translation>
    </message>
    <message numerus="yes">
        <source>%n photograph(s) added.</source>
        <translation>
            <numerusform>%n foto aggiunta.</numerusform>
            <numerusform>%n foto aggiunte.</numerusform>
        </translation>
    </message>
    <message>
        <source>The photograph has been moved.</source>
        <translation>La foto è stata spostata.</translation>
    </message>
    <message>
        <source>The photograph has been removed.</source>
        <translation>La foto è stata rimossa.</translation>
    </message>
    <message>
        <source>left: %1</source>
        <translation>restano: %1</translation>
    </message>
    <message>
        <source>Campaigns</source>
        <translation>Campagne</translation>
    </message>
    <message numerus="yes">
        <source>%n battle(s)</source>
        <translation>
            <numerusform>%n battaglia</numerusform>
            <numerusform>%n battaglie</numerusform>
        </translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>Esporta come CSV…</translation>
    </message>
    <message>
        <source>After a battle, choose “Carry the survivors forward” in the File menu. The battles that follow each other then appear here.</source>
        <translation>Dopo una battaglia scegli «Riporta i superstiti» nel menu File. Le battaglie che si susseguono compariranno qui.</translation>
    </message>
    <message>
        <source>Double-click a battle to review it.</source>
        <translation>Fai doppio clic su una battaglia per rivederla.</translation>
    </message>
    <message>
        <source>Open a row to see each battle.</source>
        <translation>Apri una riga per vedere ogni battaglia.</translation>
    </message>
    <message>
        <source>Write the report…</source>
        <translation>Scrivi il rapporto…</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autore</translation>
    </message>
    <message>
        <source>A few words of your own, to open the report</source>
        <translation>Qualche parola tua, per aprire il rapporto</translation>
    </message>
    <message>
        <source>Introduction</source>
        <translation>Introduzione</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>Sezioni</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Luogo</translation>
    </message>
    <message>
        <source>Special rules</source>
        <translation>Regole speciali</translation>
    </message>
    <message>
        <source>Choose a map picture…</source>
        <translation>Scegli un’immagine della mappa…</translation>
    </message>
    <message>
        <source>Remove the map</source>
        <translation>Rimuovi la mappa</translation>
    </message>
    <message>
        <source>Add an objective</source>
        <translation>Aggiungi un obiettivo</translation>
    </message>
    <message>
        <source>Last bound</source>
        <translation>Ultimo turno</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>Obiettivo</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punti</translation>
    </message>
    <message>
        <source>Held at the start by</source>
        <translation>Tenuto all’inizio da</translation>
    </message>
    <message>
        <source>If no side is beaten by the end of the last bound, the side whose objectives are worth more points wins. If the points are level, the side that is further from its breaking point wins.</source>
        <translation>Se alla fine dell’ultimo turno nessuno è sconfitto, vince la parte i cui obiettivi valgono più punti. A parità di punti vince la parte più lontana dal punto di rottura.</translation>
    </message>
    <message>
        <source>Objective %1</source>
        <translation>Obiettivo %1</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Nessuno</translation>
    </message>
    <message>
        <source>The side on the left acts first.</source>
        <translation>La parte a sinistra muove per prima.</translation>
    </message>
    <message>
        <source>Briefing and map</source>
        <translation>Briefing e mappa</translation>
    </message>
    <message>
        <source>Objectives and ending</source>
        <translation>Obiettivi e fine</translation>
    </message>
    <message>
        <source>Briefing for this side only</source>
        <translation>Briefing solo per questa parte</translation>
    </message>
    <message>
        <source>Take an army from the library</source>
        <translation>Prendi un esercito dall’archivio</translation>
    </message>
    <message>
        <source>Copy this army to the library</source>
        <translation>Copia questo esercito nell’archivio</translation>
    </message>
    <message>
        <source>“%1” is now on the Armies page.</source>
        <translation>«%1» è ora nella pagina Eserciti.</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>Scenari</translation>
    </message>
    <message>
        <source>A scenario is a battle that is ready to play: two armies, with a briefing, a map, arrivals and objectives if you want them.

You need none for an ordinary game. To see what one can do, copy the sample Quatre Bras.</source>
        <translation>Uno scenario è una battaglia pronta da giocare: due eserciti e, se vuoi, un briefing, una mappa, arrivi e obiettivi.

Per una partita normale non serve. Per vedere cosa può fare, copia l’esempio Quatre Bras.</translation>
    </message>
    <message>
        <source>New scenario</source>
        <translation>Nuovo scenario</translation>
    </message>
    <message>
        <source>Copy a sample</source>
        <translation>Copia un esempio</translation>
    </message>
    <message>
        <source>It cannot be played yet. %1</source>
        <translation>Non è ancora giocabile. %1</translation>
    </message>
    <message>
        <source>First side</source>
        <translation>Prima parte</translation>
    </message>
    <message>
        <source>Importing a list</source>
        <translation>Importare una lista</translation>
    </message>
    <message>
        <source>A historical battle, with a briefing, arrivals and objectives.</source>
        <translation>Una battaglia storica, con briefing, arrivi e obiettivi.</translation>
    </message>
    <message>
        <source>The bound in which it comes on. 1 is from the start.</source>
        <translation>Il turno in cui entra. 1 significa dall’inizio.</translation>
    </message>
    <message>
        <source>The boxes that it has lost before the battle.</source>
        <translation>Le caselle perse prima della battaglia.</translation>
    </message>
    <message>
        <source>Arrives</source>
        <translation>Arrivo</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Danni</translation>
    </message>
    <message numerus="yes">
        <source>%n figure(s) lost</source>
        <translation>
            <numerusform>%n miniatura persa</numerusform>
            <numerusform>%n miniature perse</numerusform>
        </translation>
    </message>
    <message>
        <source>Takes part</source>
        <translation>Partecipa</translation>
    </message>
    <message>
        <source>At the end of this battle</source>
        <translation>Alla fine di questa battaglia</translation>
    </message>
    <message>
        <source>Boxes crossed</source>
        <translation>Caselle barrate</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Titolo</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Niente</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>Letto come</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Forza</translation>
    </message>
    <message>
        <source>Also</source>
        <translation>Inoltre</translation>
    </message>
    <message>
        <source>arrives in bound %1</source>
        <translation>arriva al turno %1</translation>
    </message>
    <message>
        <source>As written</source>
        <translation>Testo originale</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>All’inizio</translation>
    </message>
    <message>
        <source>It may have at most %1 characters.</source>
        <translation>Sono ammessi al massimo %1 caratteri.</translation>
    </message>
    <message>
        <source>That is not a photograph that the laptop can read.</source>
        <translation>Non è una foto che il portatile possa leggere.</translation>
    </message>
    <message>
        <source>A session can hold at most %1 photographs.</source>
        <translation>Una partita può contenere al massimo %1 foto.</translation>
    </message>
    <message>
        <source>nobody</source>
        <translation>nessuno</translation>
    </message>
    <message>
        <source>bound %1</source>
        <translation>turno %1</translation>
    </message>
    <message>
        <source>Order of battle</source>
        <translation>Ordine di battaglia</translation>
    </message>
    <message>
        <source>Commander: %1</source>
        <translation>Comandante: %1</translation>
    </message>
    <message>
        <source>For both sides</source>
        <translation>Per entrambe le parti</translation>
    </message>
    <message>
        <source>Play from your phone</source>
        <translation>Gioca dal telefono</translation>
    </message>
    <message>
        <source>Join the umpire’s Wi-Fi and scan this picture. Or go to %1 and type this code:</source>
        <translation>Collegati al Wi-Fi dell’arbitro e inquadra questa immagine. Oppure vai a %1 e digita questo codice:</translation>
    </message>
    <message>
        <source>Briefing</source>
        <translation>Briefing</translation>
    </message>
    <message>
        <source>How it is won</source>
        <translation>Condizioni di vittoria</translation>
    </message>
    <message>
        <source>If neither side is beaten by the end of bound %1, the side with more points wins. If the points are equal, the side that is further from its breaking point wins.</source>
        <translation>Se nessuna parte è battuta alla fine del turno %1, vince quella con più punti. A parità di punti vince quella più lontana dal punto di rottura.</translation>
    </message>
    <message>
        <source>Poker sleeve</source>
        <translation>Bustina poker</translation>
    </message>
    <message>
        <source>Bridge sleeve</source>
        <translation>Bustina bridge</translation>
    </message>
    <message>
        <source>Tarot sleeve</source>
        <translation>Bustina tarocchi</translation>
    </message>
    <message>
        <source>Index card %1</source>
        <translation>Scheda %1</translation>
    </message>
    <message>
        <source>Ranks are shown as the firer sees them: rank 1 is nearest, and file 1 is at the right. Cross losses off the last rank, from its highest file number down.</source>
        <translation>I ranghi sono come li vede chi spara: il rango 1 è il più vicino e la fila 1 è a destra. Cancella le perdite dall’ultimo rango, partendo dal numero di fila più alto.</translation>
    </message>
    <message>
        <source>This side is blank, so that the next pack starts on a new sheet.</source>
        <translation>Questa pagina è bianca, perché il fascicolo seguente inizi su un nuovo foglio.</translation>
    </message>
    <message>
        <source>Unit and stands</source>
        <translation>Unità e basette</translation>
    </message>
    <message>
        <source>ends after bound %1</source>
        <translation>finisce dopo il turno %1</translation>
    </message>
    <message>
        <source>Each Set lost takes %1 off morale.</source>
        <translation>Ogni piramide persa toglie %1 al morale.</translation>
    </message>
    <message>
        <source>A troop that fails its control test moves %1.</source>
        <translation>Un gruppo che fallisce la prova di controllo muove di %1.</translation>
    </message>
    <message>
        <source>Loss Number %1, rising to %2 as troops arrive</source>
        <translation>Soglia di perdite %1, poi %2 con i rinforzi</translation>
    </message>
    <message>
        <source>fire</source>
        <translation>fuoco</translation>
    </message>
    <message>
        <source>dice</source>
        <translation>dadi</translation>
    </message>
    <message>
        <source>move</source>
        <translation>mossa</translation>
    </message>
    <message>
        <source>figures</source>
        <translation>figure</translation>
    </message>
    <message>
        <source>firers</source>
        <translation>tiratori</translation>
    </message>
    <message>
        <source>a stand</source>
        <translation>a basetta</translation>
    </message>
    <message>
        <source>melee</source>
        <translation>mischia</translation>
    </message>
    <message>
        <source>score</source>
        <translation>punteggio</translation>
    </message>
    <message>
        <source>rows upward: %1</source>
        <translation>righe dal basso: %1</translation>
    </message>
    <message>
        <source>“%1” is not a picture that can be used. Choose a PNG or a JPEG file.</source>
        <translation>«%1» non è un’immagine utilizzabile. Scegli un file PNG o JPEG.</translation>
    </message>
    <message>
        <source>The picture “%1” is too large: %2 by %3 pixels, where the limit is %4 million.</source>
        <translation>L’immagine «%1» è troppo grande: %2 per %3 pixel, mentre il limite è %4 milioni.</translation>
    </message>
    <message>
        <source>The picture “%1” is damaged.</source>
        <translation>L’immagine «%1» è danneggiata.</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Immagini</translation>
    </message>
    <message>
        <source>due in bound %1</source>
        <translation>atteso al turno %1</translation>
    </message>
    <message>
        <source>began damaged</source>
        <translation>già provata all’inizio</translation>
    </message>
    <message>
        <source>Stands left</source>
        <translation>Basette rimaste</translation>
    </message>
    <message>
        <source>Figures left</source>
        <translation>Figure rimaste</translation>
    </message>
    <message>
        <source>%1 marked</source>
        <translation>%1: caselle segnate</translation>
    </message>
    <message>
        <source>Units not yet arrived</source>
        <translation>Unità non ancora arrivate</translation>
    </message>
    <message>
        <source>Played on %1</source>
        <translation>Giocata %1</translation>
    </message>
    <message>
        <source>Report by %1</source>
        <translation>Rapporto di %1</translation>
    </message>
    <message>
        <source>Held by</source>
        <translation>Tenuto da</translation>
    </message>
    <message>
        <source>The orders for %1</source>
        <translation>Gli ordini per %1</translation>
    </message>
    <message>
        <source>Arriving: %1</source>
        <translation>In arrivo: %1</translation>
    </message>
    <message>
        <source>The scenario</source>
        <translation>Lo scenario</translation>
    </message>
    <message>
        <source>The story</source>
        <translation>Il racconto</translation>
    </message>
    <message>
        <source>Appendix: the full log</source>
        <translation>Appendice: il registro completo</translation>
    </message>
    <message>
        <source>Appendix: the charts’ numbers</source>
        <translation>Appendice: i numeri dei grafici</translation>
    </message>
    <message>
        <source>The first Set is lost.</source>
        <translation>La prima piramide è persa.</translation>
    </message>
    <message>
        <source>First blood.</source>
        <translation>Primo sangue.</translation>
    </message>
    <message>
        <source>The heaviest blow falls on %1: %2.</source>
        <translation>Il colpo più duro si abbatte su %1: %2.</translation>
    </message>
    <message>
        <source>Half-way to defeat for %1, with %2 out of action.</source>
        <translation>%1 è a metà strada dalla sconfitta, con %2 fuori combattimento.</translation>
    </message>
    <message>
        <source>held by %1</source>
        <translation>tenuto da %1</translation>
    </message>
    <message>
        <source>Copy as a picture</source>
        <translation>Copia come immagine</translation>
    </message>
    <message>
        <source>Save as a picture…</source>
        <translation>Salva come immagine…</translation>
    </message>
    <message>
        <source>Copy the table</source>
        <translation>Copia la tabella</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Vincitore</translation>
    </message>
    <message>
        <source>A troop usually has %1 to %2 units. %3 of these troops have more or fewer.</source>
        <translation>Un gruppo ha di solito da %1 a %2 unità. %3 di questi gruppi ne hanno di più o di meno.</translation>
    </message>
    <message>
        <source>The encoding “%1” is not known on this computer. Save the file as UTF-8.</source>
        <translation>La codifica «%1» non è nota su questo computer. Salvare il file in UTF-8.</translation>
    </message>
    <message>
        <source>The text is not in the encoding “%1”.</source>
        <translation>Il testo non è nella codifica «%1».</translation>
    </message>
    <message>
        <source>It is read as a heading, so “%1” is not used.</source>
        <translation>È letta come titolo, quindi «%1» non è usato.</translation>
    </message>
    <message>
        <source>The battery gives no stands, and is read as one.</source>
        <translation>La batteria non indica basette, ed è letta come una basetta.</translation>
    </message>
    <message>
        <source>“%1” gives no number, and is read as one figure.</source>
        <translation>«%1» non indica un numero, e conta come una figura.</translation>
    </message>
    <message>
        <source>“%1” gives no stands, figures or men, so it is left out.</source>
        <translation>«%1» non indica basette, figure o uomini, e viene omesso.</translation>
    </message>
    <message>
        <source>Formation number</source>
        <translation>Numero della formazione</translation>
    </message>
    <message>
        <source>Troop arrives</source>
        <translation>Arrivo del gruppo</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Qualità</translation>
    </message>
    <message>
        <source>“%1” counts the unit&apos;s own officers, not a troop&apos;s Officers, and is only kept as a note.</source>
        <translation>«%1» conta gli ufficiali dell’unità, non gli Ufficiali di un gruppo, e resta solo come nota.</translation>
    </message>
    <message>
        <source>“%1” is a second strength on the line, and is only kept as a note. Give each unit a line of its own.</source>
        <translation>«%1» è una seconda forza sulla riga, e resta solo come nota. Ogni unità vuole una riga propria.</translation>
    </message>
    <message>
        <source>“%1” is read as one number.</source>
        <translation>«%1» è letto come un solo numero.</translation>
    </message>
    <message>
        <source>The footnote mark “%1” is left out.</source>
        <translation>Il richiamo di nota «%1» è omesso.</translation>
    </message>
    <message>
        <source>This is a document, which cannot be read. Open it, copy the list and paste it.</source>
        <translation>Questo è un documento, che non si può leggere. Aprirlo, copiare la lista e incollarla.</translation>
    </message>
    <message>
        <source>This is a web page&apos;s HTML. Open it in a browser, copy the list and paste it.</source>
        <translation>Questo è l’HTML di una pagina web. Aprirla in un browser, copiare la lista e incollarla.</translation>
    </message>
    <message>
        <source>Write each unit on a line of its own, with its stands, figures or men: “1st Foot - 4 bases light infantry”.</source>
        <translation>Scrivere ogni unità su una riga propria, con le sue basette, figure o uomini: «Guardia - 4 basette fanteria leggera».</translation>
    </message>
    <message>
        <source>“%1” is struck out, and is left out.</source>
        <translation>«%1» è barrato, e viene omesso.</translation>
    </message>
    <message>
        <source>The list is over the limit of %1 levels of headings.</source>
        <translation>La lista supera il limite di %1 livelli di titoli.</translation>
    </message>
    <message>
        <source>A colour such as “%1” is not used. Write it as #rrggbb.</source>
        <translation>Un colore come «%1» non è usato. Scriverlo come #rrggbb.</translation>
    </message>
    <message>
        <source>The row is hidden in the workbook. It is read like the others.</source>
        <translation>La riga è nascosta nella cartella di lavoro. È letta come le altre.</translation>
    </message>
    <message>
        <source>The cell holds the spreadsheet&apos;s error %1.</source>
        <translation>La cella contiene l’errore %1 del foglio di calcolo.</translation>
    </message>
    <message>
        <source>The formula “%1” was saved without its value. Open the workbook in a spreadsheet program and save it again.</source>
        <translation>La formula «%1» è stata salvata senza il suo valore. Aprire la cartella di lavoro in un foglio di calcolo e salvarla di nuovo.</translation>
    </message>
    <message>
        <source>The spreadsheet has made a date or a time of this cell: “%1”. If you typed something like 1/5, type it again as text.</source>
        <translation>Il foglio di calcolo ha trasformato questa cella in una data o un’ora: «%1». Se vi era qualcosa come 1/5, riscriverlo come testo.</translation>
    </message>
    <message>
        <source>The column “%1” counts each unit&apos;s own officers, not a troop&apos;s Officers, and is not used.</source>
        <translation>La colonna «%1» conta gli ufficiali di ogni unità, non gli Ufficiali di un gruppo, e non è usata.</translation>
    </message>
    <message>
        <source>The column “%1” is used only where no figures are given.</source>
        <translation>La colonna «%1» è usata solo dove non sono indicate figure.</translation>
    </message>
    <message>
        <source>“%1” is not the number of a bound, and is only kept as a note.</source>
        <translation>«%1» non è il numero di un turno, e resta solo come nota.</translation>
    </message>
    <message>
        <source>Skipped, as it is the total of other units: “%1”.</source>
        <translation>Saltata, perché è il totale di altre unità: «%1».</translation>
    </message>
    <message>
        <source>It gives no type, and is read as “%1”.</source>
        <translation>Non indica un tipo, ed è letta come «%1».</translation>
    </message>
    <message numerus="yes">
        <source>This backup lacks %n photograph(s). Automatic backups keep theirs in the folder “photographs” beside them.</source>
        <translation>
            <numerusform>A questo backup manca %n foto. I backup automatici tengono le loro nella cartella «photographs» lì accanto.</numerusform>
            <numerusform>A questo backup mancano %n foto. I backup automatici tengono le loro nella cartella «photographs» lì accanto.</numerusform>
        </translation>
    </message>
    <message>
        <source>Wins so far</source>
        <translation>Vittorie finora</translation>
    </message>
    <message>
        <source>A photograph cannot come before the start of the battle.</source>
        <translation>Una foto non può precedere l’inizio della battaglia.</translation>
    </message>
    <message>
        <source>The photograph at action %1 is too large, or is no picture.</source>
        <translation>La foto all’azione %1 è troppo grande, o non è un’immagine.</translation>
    </message>
    <message>
        <source>%1 is not on the table yet.</source>
        <translation>%1 non è ancora sul tavolo.</translation>
    </message>
    <message>
        <source>%1 has arrived already.</source>
        <translation>%1 è già sul tavolo.</translation>
    </message>
    <message>
        <source>Name either a unit or a troop.</source>
        <translation>Indica un’unità oppure un gruppo.</translation>
    </message>
    <message>
        <source>This side has no formation “%1”.</source>
        <translation>Questa parte non ha una grande unità «%1».</translation>
    </message>
    <message>
        <source>The formation “%1” would be part of itself.</source>
        <translation>La grande unità «%1» farebbe parte di sé stessa.</translation>
    </message>
    <message>
        <source>There is no objective “%1”.</source>
        <translation>Non esiste l’obiettivo «%1».</translation>
    </message>
    <message>
        <source>That would not change who holds “%1”.</source>
        <translation>Non cambierebbe chi tiene «%1».</translation>
    </message>
    <message>
        <source>“%1” cannot begin the battle with every Set lost.</source>
        <translation>«%1» non può iniziare la battaglia senza alcuna piramide.</translation>
    </message>
    <message>
        <source>The battle has a result already.</source>
        <translation>La battaglia ha già un risultato.</translation>
    </message>
    <message>
        <source>A concession needs a side as its winner.</source>
        <translation>Una resa richiede una parte vincitrice.</translation>
    </message>
    <message>
        <source>still to come</source>
        <translation>ancora attesa</translation>
    </message>
    <message>
        <source>Bound %1 of %2: %3 to act</source>
        <translation>Turno %1 di %2: tocca a %3</translation>
    </message>
    <message>
        <source>%1 begins the battle broken, and is beaten unless it recovers at once.</source>
        <translation>%1 inizia la battaglia in rotta, ed è sconfitto se non si riprende subito.</translation>
    </message>
    <message>
        <source>%1 is now due in bound %2</source>
        <translation>%1 ora arriva al turno %2</translation>
    </message>
    <message>
        <source>The umpire brings on %1</source>
        <translation>L’arbitro fa entrare %1</translation>
    </message>
    <message>
        <source>%1 takes “%2”</source>
        <translation>%1 prende «%2»</translation>
    </message>
    <message>
        <source>Nobody holds “%1”</source>
        <translation>Nessuno tiene «%1»</translation>
    </message>
    <message>
        <source>The battle ends</source>
        <translation>La battaglia finisce</translation>
    </message>
    <message>
        <source>%1 arrives: put it on the table.</source>
        <translation>Arriva %1: va sul tavolo.</translation>
    </message>
    <message>
        <source>Reinforcements</source>
        <translation>Rinforzi</translation>
    </message>
    <message>
        <source>%1 has no unit left.</source>
        <translation>%1 non ha più unità.</translation>
    </message>
    <message>
        <source>%1 has reached its Loss Number of %2.</source>
        <translation>%1 ha raggiunto la soglia di perdite di %2.</translation>
    </message>
    <message>
        <source>%1 is beaten.</source>
        <translation>%1 è sconfitto.</translation>
    </message>
    <message>
        <source>The sides are level on points and on losses.</source>
        <translation>Le parti sono pari per punti e perdite.</translation>
    </message>
    <message>
        <source>%1 leads on points, %2 to %3.</source>
        <translation>%1 conduce ai punti, %2 a %3.</translation>
    </message>
    <message>
        <source>Neither leads on points, and %1 is further from its breaking point.</source>
        <translation>Nessuno conduce ai punti, e %1 è più lontano dal punto di rottura.</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n punto</numerusform>
            <numerusform>%n punti</numerusform>
        </translation>
    </message>
    <message>
        <source>The battle ends after bound %1.</source>
        <translation>La battaglia finisce dopo il turno %1.</translation>
    </message>
    <message>
        <source>held by nobody</source>
        <translation>tenuto da nessuno</translation>
    </message>
    <message>
        <source>on points after the last bound</source>
        <translation>ai punti dopo l’ultimo turno</translation>
    </message>
    <message>
        <source>on points at closing time</source>
        <translation>ai punti allo scadere del tempo</translation>
    </message>
    <message>
        <source>by concession</source>
        <translation>per resa</translation>
    </message>
    <message>
        <source>by the umpire’s word</source>
        <translation>per decisione dell’arbitro</translation>
    </message>
    <message>
        <source>by losses</source>
        <translation>per perdite</translation>
    </message>
    <message>
        <source>The last bound has ended.</source>
        <translation>L’ultimo turno è finito.</translation>
    </message>
    <message>
        <source>Time was called.</source>
        <translation>Il tempo è scaduto.</translation>
    </message>
    <message>
        <source>%1 concedes.</source>
        <translation>%1 si arrende.</translation>
    </message>
    <message>
        <source>The umpire has decided.</source>
        <translation>L’arbitro ha deciso.</translation>
    </message>
    <message>
        <source>This is the last bound. See that the objectives are up to date.</source>
        <translation>È l’ultimo turno. Controlla che gli obiettivi siano aggiornati.</translation>
    </message>
    <message>
        <source>Due to arrive next: %1.</source>
        <translation>Prossimi arrivi: %1.</translation>
    </message>
    <message>
        <source>Briefing and objectives</source>
        <translation>Briefing e obiettivi</translation>
    </message>
    <message>
        <source>The photograph has been added.</source>
        <translation>La foto è stata aggiunta.</translation>
    </message>
    <message>
        <source>The briefing is in the Battle menu.</source>
        <translation>Il briefing è nel menu Battaglia.</translation>
    </message>
    <message>
        <source>Your first game</source>
        <translation>La tua prima partita</translation>
    </message>
    <message>
        <source>Windows and macOS</source>
        <translation>Windows e macOS</translation>
    </message>
    <message>
        <source>Escape closes. A double click leaves full screen.</source>
        <translation>Esc chiude. Un doppio clic esce dallo schermo intero.</translation>
    </message>
    <message>
        <source>The file cannot be moved or replaced. Close any other window or program that has it open.</source>
        <translation>Il file non si può spostare né sostituire. Chiudere ogni altra finestra o programma che lo tiene aperto.</translation>
    </message>
    <message>
        <source>To restore the newest backup, run: %1</source>
        <comment>battlesheet-cli restore </comment>
        <translation>Per ripristinare la copia più recente, esegui: %1</translation>
    </message>
    <message>
        <source>Only an army builder’s own file can be made into a rule set.</source>
        <translation>Solo dal file di un creatore di liste si può ricavare un regolamento.</translation>
    </message>
    <message>
        <source>These units are for a rule set made from the file. --rules-out writes it.</source>
        <translation>Queste unità sono per un regolamento ricavato dal file. --rules-out lo scrive.</translation>
    </message>
    <message>
        <source>Nothing is imported.</source>
        <translation>Non è stato importato nulla.</translation>
    </message>
    <message>
        <source>Say which with %1.</source>
        <translation>Indicalo con %1.</translation>
    </message>
    <message>
        <source>Or name the one that it has, as in %1.</source>
        <translation>Oppure indica la sua codifica, come in %1.</translation>
    </message>
    <message>
        <source>Reads a list, a table or an army builder’s file, and prints the sides for a scenario.</source>
        <translation>Legge una lista, una tabella o il file di un creatore di liste e stampa le parti per uno scenario.</translation>
    </message>
    <message>
        <source>Writes a rule set made from an army builder’s file, or adds to the one that is there.</source>
        <translation>Scrive un regolamento ricavato dal file di un creatore di liste, o completa quello esistente.</translation>
    </message>
    <message>
        <source>What a list’s bare numbers are: %1.</source>
        <translation>Che cosa sono i numeri senza parola di una lista: %1.</translation>
    </message>
    <message>
        <source>The samples are %1.</source>
        <translation>Gli esempi sono %1.</translation>
    </message>
    <message>
        <source>Starts a session from a file, or a sample such as river-crossing, and prints its id.</source>
        <translation>Avvia una partita da un file o da un esempio come river-crossing e ne stampa l’identificativo.</translation>
    </message>
    <message>
        <source>Drop a file from your army builder or a spreadsheet here. Or copy your order of battle and paste it, or start a new army.

A table needs columns such as Troop, Unit, Type and Stands. A list has lines such as “17e Ligne - 4 bases medium infantry”.</source>
        <translation>Trascina qui un file del tuo creatore di liste o un foglio di calcolo. Oppure copia il tuo ordine di battaglia e incollalo, o crea un nuovo esercito.

Una tabella ha colonne come Gruppo, Unità, Tipo e Basette. Una lista ha righe come «17e Ligne - 4 basette fanteria media».</translation>
    </message>
    <message>
        <source>Which of these reads rightly?</source>
        <translation>Quale riga si legge correttamente?</translation>
    </message>
    <message>
        <source>What are the numbers that have no word?</source>
        <translation>Che cosa sono i numeri senza parola?</translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>Nuovo: %1</translation>
    </message>
    <message>
        <source>This text is not UTF-8. Choose the encoding in which it reads rightly.</source>
        <translation>Questo testo non è in UTF-8. Scegli la codifica in cui si legge correttamente.</translation>
    </message>
    <message>
        <source>Who plays what…</source>
        <translation>Chi gioca cosa…</translation>
    </message>
    <message>
        <source>Note, rename, move or change its stats…</source>
        <translation>Annota, rinomina, sposta o cambia le caratteristiche…</translation>
    </message>
    <message>
        <source>The enemy that gets the credit for what you now mark on this unit.</source>
        <translation>Il nemico a cui va il merito di ciò che ora segni su questa unità.</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Aggiungi…</translation>
    </message>
    <message>
        <source>Until the blows are thrown, each side can add supports, modifiers and defensive fire.</source>
        <translation>Finché i colpi non sono tirati, ogni parte può aggiungere supporti, modificatori e fuoco difensivo.</translation>
    </message>
    <message>
        <source>Someone else has just answered that. Look at it, and change it if it is wrong.</source>
        <translation>Qualcun altro ha appena risposto. Controlla, e correggi se è sbagliato.</translation>
    </message>
    <message>
        <source>Ctrl+click a unit to name it as support. A plain click puts this aside.</source>
        <translation>Ctrl+clic indica un’unità come supporto. Un clic semplice mette questo da parte.</translation>
    </message>
    <message>
        <source>Opens it again. This result stands until the new one is complete.</source>
        <translation>Lo riapre. Questo risultato vale finché il nuovo non è completo.</translation>
    </message>
    <message>
        <source>Procedures</source>
        <translation>Procedure</translation>
    </message>
    <message>
        <source>Procedure</source>
        <translation>Procedura</translation>
    </message>
    <message>
        <source>Harm so far</source>
        <translation>Danni già subiti</translation>
    </message>
    <message>
        <source>Harm and destruction</source>
        <translation>Danni e distruzione</translation>
    </message>
    <message>
        <source>This half-bound</source>
        <translation>Questo semiturno</translation>
    </message>
    <message>
        <source>Another program is serving this battle to phones. Stop it first.</source>
        <translation>Un altro programma sta servendo questa battaglia ai telefoni. Fermalo prima.</translation>
    </message>
    <message>
        <source>No phone is connected. See that the phones are on this Wi-Fi, and switch off their mobile data: Android keeps to it when a Wi-Fi has no internet. On Windows, allow Battlesheet through the firewall for public networks too. A guest network often keeps its guests apart: if so, put this computer on a phone’s hotspot.</source>
        <translation>Nessun telefono è connesso. Controlla che i telefoni siano su questo Wi-Fi e spegni i loro dati mobili: Android li preferisce quando un Wi-Fi non ha Internet. Su Windows, consenti Battlesheet nel firewall anche per le reti pubbliche. Una rete per ospiti spesso li tiene separati: in tal caso collega questo computer all’hotspot di un telefono.</translation>
    </message>
    <message>
        <source>silent for %1 min</source>
        <translation>muto da %1 min</translation>
    </message>
    <message>
        <source>done</source>
        <translation>finito</translation>
    </message>
    <message>
        <source>No phone is waited for.</source>
        <translation>Non si aspetta nessun telefono.</translation>
    </message>
    <message>
        <source>Not done yet: %1</source>
        <translation>Non ancora finito: %1</translation>
    </message>
    <message>
        <source>all of %1</source>
        <translation>tutto %1</translation>
    </message>
    <message>
        <source>Who plays what</source>
        <translation>Chi gioca cosa</translation>
    </message>
    <message>
        <source>Print their packs…</source>
        <translation>Stampa i loro fascicoli…</translation>
    </message>
    <message>
        <source>Click beside a side, a troop or a unit, and type who plays it tonight. The armies in the library stay as they are.</source>
        <translation>Fai clic accanto a una parte, a un gruppo o a un’unità e scrivi chi la gioca stasera. Gli eserciti della libreria restano come sono.</translation>
    </message>
    <message>
        <source>none: at the laptop</source>
        <translation>nessuno: al portatile</translation>
    </message>
    <message>
        <source>Bounds ended on paper</source>
        <translation>Turni chiusi su carta</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>rimossa</translation>
    </message>
    <message>
        <source>This photograph is damaged or missing, and no backup has it. Add its file again to mend it.</source>
        <translation>Questa foto è danneggiata o manca, e nessuna copia di sicurezza la contiene. Aggiungi di nuovo il suo file.</translation>
    </message>
    <message>
        <source>My words still hold</source>
        <translation>Il mio testo vale ancora</translation>
    </message>
    <message>
        <source>Back to the app’s words</source>
        <translation>Torna al testo dell’app</translation>
    </message>
    <message>
        <source>Chapter</source>
        <translation>Capitolo</translation>
    </message>
    <message>
        <source>The first draft is the app’s. Type over any chapter.</source>
        <translation>La prima stesura è dell’app. Riscrivi i capitoli che vuoi.</translation>
    </message>
    <message>
        <source>The app now says: %1</source>
        <translation>Ora l’app dice: %1</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Testo</translation>
    </message>
    <message>
        <source>Counts as harm</source>
        <translation>Conta come danno</translation>
    </message>
    <message>
        <source>Goes</source>
        <translation>Si toglie</translation>
    </message>
    <message>
        <source>by hand</source>
        <translation>a mano</translation>
    </message>
    <message>
        <source>after its half-bound</source>
        <translation>dopo il suo semiturno</translation>
    </message>
    <message>
        <source>after the bound</source>
        <translation>dopo il turno</translation>
    </message>
    <message>
        <source>One only of the group</source>
        <translation>Uno solo del gruppo</translation>
    </message>
    <message>
        <source>At per cent</source>
        <translation>Al per cento</translation>
    </message>
    <message>
        <source>Or at a count</source>
        <translation>O al numero di</translation>
    </message>
    <message>
        <source>Of its</source>
        <translation>Di</translation>
    </message>
    <message>
        <source>Types not counted</source>
        <translation>Tipi non contati</translation>
    </message>
    <message>
        <source>Belongs to</source>
        <translation>Appartiene a</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>Arma</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Contatori</translation>
    </message>
    <message>
        <source>Name of a new counter, such as Damage</source>
        <translation>Nome di un nuovo contatore, come Danni</translation>
    </message>
    <message>
        <source>Starts at</source>
        <translation>Parte da</translation>
    </message>
    <message>
        <source>Least</source>
        <translation>Minimo</translation>
    </message>
    <message>
        <source>Most</source>
        <translation>Massimo</translation>
    </message>
    <message>
        <source>Starts afresh each bound</source>
        <translation>Riparte a ogni turno</translation>
    </message>
    <message>
        <source>Scores points</source>
        <translation>Dà punti</translation>
    </message>
    <message>
        <source>Your own rules text</source>
        <translation>Il tuo testo delle regole</translation>
    </message>
    <message>
        <source>It goes on the quick reference and the phones. Begin a heading with #, and an item with -.</source>
        <translation>Va sul riferimento rapido e sui telefoni. Un titolo inizia con #, una voce con -.</translation>
    </message>
    <message>
        <source>Weapons</source>
        <translation>Armi</translation>
    </message>
    <message>
        <source>Name of a new weapon</source>
        <translation>Nome di una nuova arma</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>Abilità</translation>
    </message>
    <message>
        <source>Name of a new ability</source>
        <translation>Nome di una nuova abilità</translation>
    </message>
    <message>
        <source>Paste from a spreadsheet</source>
        <translation>Incolla da un foglio di calcolo</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Dopo</translation>
    </message>
    <message>
        <source>New from a pattern</source>
        <translation>Nuova da un modello</translation>
    </message>
    <message>
        <source>With no steps</source>
        <translation>Senza passi</translation>
    </message>
    <message>
        <source>Ask the table</source>
        <translation>Chiedi al tavolo</translation>
    </message>
    <message>
        <source>Something to ask, such as Cover</source>
        <translation>Una cosa da chiedere, come Copertura</translation>
    </message>
    <message>
        <source>In formulas</source>
        <translation>Nelle formule</translation>
    </message>
    <message>
        <source>Most (0 for a tick)</source>
        <translation>Massimo (0 per una spunta)</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Scelte</translation>
    </message>
    <message>
        <source>A choice for it, such as Flank</source>
        <translation>Una scelta, come Fianco</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valore</translation>
    </message>
    <message>
        <source>Only if</source>
        <translation>Solo se</translation>
    </message>
    <message>
        <source>always</source>
        <translation>sempre</translation>
    </message>
    <message>
        <source>with no target</source>
        <translation>senza bersaglio</translation>
    </message>
    <message>
        <source>at an enemy</source>
        <translation>su un nemico</translation>
    </message>
    <message>
        <source>on a friend</source>
        <translation>su un amico</translation>
    </message>
    <message>
        <source>never forbidden</source>
        <translation>mai vietata</translation>
    </message>
    <message>
        <source>as shooting</source>
        <translation>come tiro</translation>
    </message>
    <message>
        <source>as an attack</source>
        <translation>come attacco</translation>
    </message>
    <message>
        <source>Has a button</source>
        <translation>Ha un pulsante</translation>
    </message>
    <message>
        <source>Names a weapon</source>
        <translation>Indica un’arma</translation>
    </message>
    <message>
        <source>or else say</source>
        <translation>altrimenti di’</translation>
    </message>
    <message>
        <source>Describe your own shooting, melee and tests here. The app then asks for each throw, marks the sheets and gives the odds.</source>
        <translation>Descrivi qui il tuo tiro, la tua mischia e le tue prove. L’app chiede poi ogni tiro, segna le schede e dà le probabilità.</translation>
    </message>
    <message>
        <source>Throw it once</source>
        <translation>Tira una volta</translation>
    </message>
    <message>
        <source>Every type against every type</source>
        <translation>Ogni tipo contro ogni tipo</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Prova</translation>
    </message>
    <message>
        <source>On the quick reference</source>
        <translation>Sul riferimento rapido</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Ordine di gioco</translation>
    </message>
    <message>
        <source>Each side has its half-bound</source>
        <translation>Ogni parte ha il suo semiturno</translation>
    </message>
    <message>
        <source>Both sides act throughout a bound</source>
        <translation>Entrambe le parti agiscono per tutto il turno</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Testo delle regole</translation>
    </message>
    <message>
        <source>Each side scores the points value of the enemy units that it destroys</source>
        <translation>Ogni parte ottiene il valore in punti delle unità nemiche che distrugge</translation>
    </message>
    <message>
        <source>Start the battle</source>
        <translation>Inizia la battaglia</translation>
    </message>
    <message>
        <source>Something that you have typed is not saved.</source>
        <translation>Qualcosa che hai scritto non è stato salvato.</translation>
    </message>
    <message>
        <source>Your own game, step by step</source>
        <translation>Il tuo gioco, passo per passo</translation>
    </message>
    <message>
        <source>Each row acts on each column. The percentage is the chance of that result.</source>
        <translation>Ogni riga agisce su ogni colonna. La percentuale è la probabilità di quel risultato.</translation>
    </message>
    <message>
        <source>The chance of each result, for each type.</source>
        <translation>La probabilità di ogni risultato, per ogni tipo.</translation>
    </message>
    <message>
        <source>Harm</source>
        <translation>Danno</translation>
    </message>
    <message>
        <source>Each row acts on each column. The number is the harm that the target can expect. Beneath: the chance that it is destroyed, and that the unit is.</source>
        <translation>Ogni riga agisce su ogni colonna. Il numero è il danno atteso per il bersaglio. Sotto: la probabilità che sia distrutto, e che lo sia l’unità.</translation>
    </message>
    <message>
        <source>Each row acts on each column: the chance that the target is destroyed, and beneath it that the unit is.</source>
        <translation>Ogni riga agisce su ogni colonna: la probabilità che il bersaglio sia distrutto, e sotto che lo sia l’unità.</translation>
    </message>
    <message>
        <source>“%1” is none of these: %2.</source>
        <translation>«%1» non è nessuno di questi: %2.</translation>
    </message>
    <message>
        <source>Copy a row of headings and a row for each type, with the names in the first column.</source>
        <translation>Copia una riga di intestazioni e una riga per tipo, con i nomi nella prima colonna.</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>Tira</translation>
    </message>
    <message>
        <source>the last</source>
        <translation>l’ultima</translation>
    </message>
    <message>
        <source>This phone has no seat in this battle. Scan your side’s code, or type it.</source>
        <translation>Questo telefono non ha un posto in questa battaglia. Inquadra il codice della tua parte, o scrivilo.</translation>
    </message>
    <message>
        <source>Another battle has begun.</source>
        <translation>È iniziata un’altra battaglia.</translation>
    </message>
    <message>
        <source>To share a phone, sheets must be open and the code must be the other side’s.</source>
        <translation>Per condividere un telefono, le schede devono essere scoperte e il codice quello dell’altra parte.</translation>
    </message>
    <message>
        <source>A battle is being played.</source>
        <translation>È in corso una battaglia.</translation>
    </message>
    <message>
        <source>Abilities that several units have</source>
        <translation>Abilità di più unità</translation>
    </message>
    <message>
        <source>as of bound %1, action %2</source>
        <translation>al turno %1, azione %2</translation>
    </message>
    <message>
        <source>A bound</source>
        <translation>Un turno</translation>
    </message>
    <message>
        <source>A side is beaten when a bound ends with all its units destroyed.</source>
        <translation>Una parte è battuta se alla fine di un turno tutte le sue unità sono distrutte.</translation>
    </message>
    <message>
        <source>A battery takes no test to bombard, and fires in no other way.</source>
        <translation>Una batteria bombarda senza prova e non spara in altro modo.</translation>
    </message>
    <message>
        <source>Fallen figures also cross boxes, from the lowest row of the first Set: the same share of the sheet as of the unit, rounded down.</source>
        <translation>Le figure cadute barrano anche caselle, dalla riga più bassa della prima piramide: la stessa quota della scheda e dell’unità, per difetto.</translation>
    </message>
    <message>
        <source>Points lost</source>
        <translation>Punti persi</translation>
    </message>
    <message>
        <source>Broken, with %1 lost</source>
        <translation>Rotto, con %1 di perdite</translation>
    </message>
    <message>
        <source>Where it was lost</source>
        <translation>Dove caddero le perdite</translation>
    </message>
    <message>
        <source>%1, by bound</source>
        <translation>%1, per turno</translation>
    </message>
    <message>
        <source>%1 brought on %2.</source>
        <translation>Rinforzi per %1: %2.</translation>
    </message>
    <message>
        <source>Each side lost %1.</source>
        <translation>Ogni parte perse %1.</translation>
    </message>
    <message>
        <source>The fighting cost %1 %2, and %3 %4.</source>
        <translation>Gli scontri costarono %2 a %1 e %4 a %3.</translation>
    </message>
    <message>
        <source>%1 lost %2, and %3 nothing.</source>
        <translation>Gli scontri costarono %2 a %1 e nulla a %3.</translation>
    </message>
    <message>
        <source>%1 lost %2, and %3 only %4.</source>
        <translation>Gli scontri costarono %2 a %1 e solo %4 a %3.</translation>
    </message>
    <message>
        <source>Of those %3, %2 fell on %1.</source>
        <translation>Su %3, la parte di %1 fu di %2.</translation>
    </message>
    <message>
        <source>%1 and %2 destroyed each other.</source>
        <translation>%1 e %2 si distrussero a vicenda.</translation>
    </message>
    <message>
        <source>%1 left %2 “%3”.</source>
        <translation>Un colpo di %1 lasciò %2 nello stato «%3».</translation>
    </message>
    <message>
        <source>%1 took %2 from %3.</source>
        <translation>L’attacco di %1 costò %2 a %3.</translation>
    </message>
    <message>
        <source>%1 drew blood from %2.</source>
        <translation>Un colpo di %1 ferì %2.</translation>
    </message>
    <message>
        <source>%1 won %2 melees in a row, and drove back %3.</source>
        <translation>Una serie di %2 mischie vinte da %1 respinse %3.</translation>
    </message>
    <message>
        <source>%1 won %2 melees in a row, and destroyed %3.</source>
        <translation>Una serie di %2 mischie vinte da %1 distrusse %3.</translation>
    </message>
    <message>
        <source>%1 destroyed %2, and drove back %3.</source>
        <translation>L’azione di %1 distrusse %2 e respinse %3.</translation>
    </message>
    <message>
        <source>Fire from %1 destroyed %2.</source>
        <translation>Il tiro di %1 distrusse %2.</translation>
    </message>
    <message>
        <source>Fire from %1 drove back %2.</source>
        <translation>Il tiro di %1 respinse %2.</translation>
    </message>
    <message>
        <source>The guns of %1 destroyed %2.</source>
        <translation>I cannoni di %1 distrussero %2.</translation>
    </message>
    <message>
        <source>The guns of %1 drove back %2.</source>
        <translation>I cannoni di %1 respinsero %2.</translation>
    </message>
    <message>
        <source>Volleys from %1 destroyed %2.</source>
        <translation>Le scariche di %1 distrussero %2.</translation>
    </message>
    <message>
        <source>Volleys from %1 drove back %2.</source>
        <translation>Le scariche di %1 respinsero %2.</translation>
    </message>
    <message>
        <source>%1 charged %2, and destroyed them.</source>
        <translation>Una carica di %1 distrusse %2.</translation>
    </message>
    <message>
        <source>%1 charged %2, and drove them back.</source>
        <translation>Una carica di %1 respinse %2.</translation>
    </message>
    <message>
        <source>%1 destroyed %2 in melee.</source>
        <translation>Una mischia con %1 distrusse %2.</translation>
    </message>
    <message>
        <source>%1 drove back %2 in melee.</source>
        <translation>Una mischia con %1 respinse %2.</translation>
    </message>
    <message>
        <source>%1 destroyed %2.</source>
        <translation>L’azione di %1 distrusse %2.</translation>
    </message>
    <message>
        <source>%1 drove back %2.</source>
        <translation>L’azione di %1 respinse %2.</translation>
    </message>
    <message>
        <source>%1 left the table: %2.</source>
        <translation>Fu l’uscita dal tavolo per %1: %2.</translation>
    </message>
    <message>
        <source>It was the end of %2 for %1.</source>
        <translation>Per %1 fu la fine di %2.</translation>
    </message>
    <message>
        <source>%1 also lost %2.</source>
        <translation>A %1 ciò costò anche %2.</translation>
    </message>
    <message>
        <source>%1 lost %2.</source>
        <translation>A %1 ciò costò %2.</translation>
    </message>
    <message>
        <source>%1 failed every test to move.</source>
        <translation>Ogni test di movimento di %1 fallì.</translation>
    </message>
    <message>
        <source>%1 fell back.</source>
        <translation>Ci fu il ripiegamento di %1.</translation>
    </message>
    <message>
        <source>%1 became “%2”.</source>
        <translation>Lo stato «%2» colpì %1.</translation>
    </message>
    <message>
        <source>%1 suffered most.</source>
        <translation>Il peggio toccò a %1.</translation>
    </message>
    <message>
        <source>“%1” fell to %2.</source>
        <translation>«%1» cadde in mano a %2.</translation>
    </message>
    <message>
        <source>“%1” was left to nobody.</source>
        <translation>«%1» non restò a nessuno.</translation>
    </message>
    <message>
        <source>%1 brought its “%2” to %3.</source>
        <translation>Il conto «%2» di %1 arrivò a %3.</translation>
    </message>
    <message>
        <source>%1 broke.</source>
        <translation>Il gruppo %1 andò in rotta.</translation>
    </message>
    <message>
        <source>%1 each broke.</source>
        <translation>I gruppi %1 andarono in rotta.</translation>
    </message>
    <message>
        <source>%1 lost the Set that decided it.</source>
        <translation>La piramide decisiva cadde presso %1.</translation>
    </message>
    <message>
        <source>the end</source>
        <translation>la fine</translation>
    </message>
    <message>
        <source>the approach</source>
        <translation>l’avvicinamento</translation>
    </message>
    <message>
        <source>a lull</source>
        <translation>una tregua</translation>
    </message>
    <message>
        <source>an even start</source>
        <translation>un inizio alla pari</translation>
    </message>
    <message>
        <source>blow for blow</source>
        <translation>colpo su colpo</translation>
    </message>
    <message>
        <source>%1 had the upper hand</source>
        <translation>vantaggio per %1</translation>
    </message>
    <message>
        <source>%1 gave way</source>
        <translation>il cedimento di %1</translation>
    </message>
    <message>
        <source>%1 bore the brunt</source>
        <translation>l’urto maggiore su %1</translation>
    </message>
    <message>
        <source>Bounds %1 to %2</source>
        <translation>Turni da %1 a %2</translation>
    </message>
    <message>
        <source>Points value</source>
        <translation>Valore in punti</translation>
    </message>
    <message>
        <source>%1, under %2</source>
        <translation>%1, agli ordini di %2</translation>
    </message>
    <message>
        <source>The count</source>
        <translation>Il bilancio</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 e %2</translation>
    </message>
    <message>
        <source>bounds %1 to %2</source>
        <translation>turni da %1 a %2</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) of strength</source>
        <translation>
            <numerusform>%n punto di forza</numerusform>
            <numerusform>%n punti di forza</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, played by %2,</source>
        <translation>%1 (giocato da %2)</translation>
    </message>
    <message>
        <source>%1 took all of its side’s losses</source>
        <translation>Tutte le perdite di quella parte ricaddero su %1</translation>
    </message>
    <message>
        <source>%1 took over half of its side’s losses</source>
        <translation>Oltre metà delle perdite di quella parte ricadde su %1</translation>
    </message>
    <message>
        <source>%1 took the largest share of its side’s losses</source>
        <translation>La quota maggiore delle perdite di quella parte ricadde su %1</translation>
    </message>
    <message>
        <source>%1, most of them in %2.</source>
        <translation>%1 (soprattutto: %2).</translation>
    </message>
    <message>
        <source>%1 had no Officer left from bound %2.</source>
        <translation>Dal turno %2 a %1 non restò alcun ufficiale.</translation>
    </message>
    <message>
        <source>In all, %1 lost %2 and %3 %4.</source>
        <translation>In tutto la battaglia costò %2 a %1 e %4 a %3.</translation>
    </message>
    <message>
        <source>Victory for %1 in bound %2</source>
        <translation>Vittoria per %1 al turno %2</translation>
    </message>
    <message>
        <source>A draw in bound %1</source>
        <translation>Pareggio al turno %1</translation>
    </message>
    <message>
        <source>The actions under “%1” have changed since you wrote it.</source>
        <translation>Le azioni di «%1» sono cambiate da quando l’hai scritto.</translation>
    </message>
    <message>
        <source>%1 beat %2 from %3 points behind.</source>
        <translation>Nonostante %3 punti di svantaggio, la mischia contro %2 andò a %1.</translation>
    </message>
    <message>
        <source>One a line, such as 9 × Rifle; Shots: 2</source>
        <translation>Una per riga, come 9 × Fucile; Tiri: 2</translation>
    </message>
    <message>
        <source>One a line, such as Stealth: Hard to see.</source>
        <translation>Una per riga, come Furtiva: Difficile da vedere.</translation>
    </message>
    <message>
        <source>Your changes are not saved yet. They will be, as soon as the library can take them.</source>
        <translation>Le modifiche non sono ancora salvate. Lo saranno appena l’archivio potrà accoglierle.</translation>
    </message>
    <message>
        <source>Changes are saved as you type. They do not affect a battle that has begun.</source>
        <translation>Le modifiche si salvano mentre scrivi. Non toccano una battaglia già iniziata.</translation>
    </message>
    <message>
        <source>1 if %1</source>
        <translation>1 se %1</translation>
    </message>
    <message>
        <source>Morale is tested</source>
        <translation>Il morale si prova</translation>
    </message>
    <message>
        <source>after any box</source>
        <translation>dopo ogni casella</translation>
    </message>
    <message>
        <source>after a whole Set</source>
        <translation>dopo un’intera piramide</translation>
    </message>
    <message>
        <source>Fallen figures</source>
        <translation>Le figure cadute</translation>
    </message>
    <message>
        <source>cross no boxes</source>
        <translation>non barrano caselle</translation>
    </message>
    <message>
        <source>cross boxes in proportion</source>
        <translation>barrano caselle in proporzione</translation>
    </message>
    <message>
        <source>Units still to come</source>
        <translation>Le unità in arrivo</translation>
    </message>
    <message>
        <source>count from the start</source>
        <translation>contano dall’inizio</translation>
    </message>
    <message>
        <source>count once they arrive</source>
        <translation>contano dal loro arrivo</translation>
    </message>
    <message>
        <source>Throw dice and count the successes</source>
        <translation>Tira dadi e conta i successi</translation>
    </message>
    <message>
        <source>Throw dice and add them up</source>
        <translation>Tira dadi e sommali</translation>
    </message>
    <message>
        <source>Work out a value</source>
        <translation>Calcola un valore</translation>
    </message>
    <message>
        <source>Look up a table</source>
        <translation>Consulta una tabella</translation>
    </message>
    <message>
        <source>Mark a track</source>
        <translation>Segna un tracciato</translation>
    </message>
    <message>
        <source>Add to a counter</source>
        <translation>Aggiungi a un contatore</translation>
    </message>
    <message>
        <source>Set a marker</source>
        <translation>Metti un segnalino</translation>
    </message>
    <message>
        <source>Take off a marker</source>
        <translation>Togli un segnalino</translation>
    </message>
    <message>
        <source>Take off figures</source>
        <translation>Togli figure</translation>
    </message>
    <message>
        <source>Deal a hit on the sheet</source>
        <translation>Infliggi un colpo sulla scheda</translation>
    </message>
    <message>
        <source>Remove the unit</source>
        <translation>Rimuovi l’unità</translation>
    </message>
    <message>
        <source>Say something</source>
        <translation>Di’ qualcosa</translation>
    </message>
    <message>
        <source>Go on to a later procedure</source>
        <translation>Passa a una procedura successiva</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>Aggiungi un passo</translation>
    </message>
    <message>
        <source>The unit</source>
        <translation>L’unità</translation>
    </message>
    <message>
        <source>The target</source>
        <translation>Il bersaglio</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Chi</translation>
    </message>
    <message>
        <source>What later formulas call it</source>
        <translation>Come lo chiamano le formule successive</translation>
    </message>
    <message>
        <source>A number of sides, or each face, such as 2 3 3 4 4 5</source>
        <translation>Un numero di facce, o ogni faccia, come 2 3 3 4 4 5</translation>
    </message>
    <message>
        <source>Successes</source>
        <translation>Successi</translation>
    </message>
    <message>
        <source>or more</source>
        <translation>o più</translation>
    </message>
    <message>
        <source>or less</source>
        <translation>o meno</translation>
    </message>
    <message>
        <source>throws</source>
        <translation>tira</translation>
    </message>
    <message>
        <source>dice of</source>
        <translation>dadi da</translation>
    </message>
    <message>
        <source>and adds</source>
        <translation>e aggiunge</translation>
    </message>
    <message>
        <source>and counts those of</source>
        <translation>e conta quelli da</translation>
    </message>
    <message>
        <source>A failure is thrown again if no better than</source>
        <translation>Un fallimento si ritira se non è meglio di</translation>
    </message>
    <message>
        <source>If</source>
        <translation>Se</translation>
    </message>
    <message>
        <source>otherwise</source>
        <translation>altrimenti</translation>
    </message>
    <message>
        <source>say</source>
        <translation>di’</translation>
    </message>
    <message>
        <source>Add a row</source>
        <translation>Aggiungi una riga</translation>
    </message>
    <message>
        <source>goes on to</source>
        <translation>passa a</translation>
    </message>
    <message>
        <source>as usual</source>
        <translation>come al solito</translation>
    </message>
    <message>
        <source>marks</source>
        <translation>segna</translation>
    </message>
    <message>
        <source>gains</source>
        <translation>ottiene</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>Contatore</translation>
    </message>
    <message>
        <source>is marked</source>
        <translation>riceve il segnalino</translation>
    </message>
    <message>
        <source>is no longer</source>
        <translation>perde il segnalino</translation>
    </message>
    <message>
        <source>loses figures</source>
        <translation>perde figure</translation>
    </message>
    <message>
        <source>takes a hit of</source>
        <translation>subisce un colpo di</translation>
    </message>
    <message>
        <source>is removed as</source>
        <translation>lascia il tavolo come</translation>
    </message>
    <message>
        <source>if</source>
        <translation>se</translation>
    </message>
    <message>
        <source>Give either “boxes” or “to”.</source>
        <translation>Indica «boxes» oppure «to».</translation>
    </message>
    <message>
        <source>Only a side’s counter can score points.</source>
        <translation>Solo il contatore di una parte può dare punti.</translation>
    </message>
    <message>
        <source>Only a unit’s counter can count as harm.</source>
        <translation>Solo il contatore di un’unità può contare come danno.</translation>
    </message>
    <message>
        <source>A break needs either a percentage or a count.</source>
        <translation>Una rottura richiede una percentuale oppure un numero.</translation>
    </message>
    <message>
        <source>Only a side can break by its troops.</source>
        <translation>Solo una parte può rompersi in base ai suoi gruppi.</translation>
    </message>
    <message>
        <source>This is over the limit of %1 boxes a track.</source>
        <translation>Si supera il limite di %1 caselle per tracciato.</translation>
    </message>
    <message>
        <source>The groups add up to %1 boxes, and not to %2.</source>
        <translation>I gruppi fanno %1 caselle, non %2.</translation>
    </message>
    <message>
        <source>This is not UTF-8 text. Save it again, and choose UTF-8 as its encoding.</source>
        <translation>Questo testo non è in UTF-8. Salvalo di nuovo scegliendo la codifica UTF-8.</translation>
    </message>
    <message>
        <source>Dice are either counted against a need, or added up with a plus.</source>
        <translation>I dadi si contano contro una soglia, oppure si sommano con un bonus.</translation>
    </message>
    <message>
        <source>This is only for dice that are counted against a need.</source>
        <translation>Vale solo per dadi contati contro una soglia.</translation>
    </message>
    <message>
        <source>An ask has either a most or choices.</source>
        <translation>Una domanda ha un massimo oppure delle scelte.</translation>
    </message>
    <message>
        <source>Unzipped, the file is over the limit of %1 MB.</source>
        <translation>Decompresso, il file supera il limite di %1 MB.</translation>
    </message>
    <message>
        <source>The file is damaged or cut short.</source>
        <translation>Il file è danneggiato o troncato.</translation>
    </message>
    <message>
        <source>Are numbers such as that in “%1” figures, men, stands or points?</source>
        <translation>I numeri come quello in «%1» sono miniature, uomini, basette o punti?</translation>
    </message>
    <message>
        <source>This XML or JSON is not from BattleScribe, New Recruit or Old World Builder. Export the list as plain text.</source>
        <translation>Questo XML o JSON non viene da BattleScribe, New Recruit o Old World Builder. Esporta la lista come testo semplice.</translation>
    </message>
    <message>
        <source>Only its first %1 weapons and %2 abilities are kept.</source>
        <translation>Si conservano solo le prime %1 armi e %2 abilità.</translation>
    </message>
    <message>
        <source>It has more than %1 wounds, so a box stands for a model.</source>
        <translation>Ha più di %1 ferite, quindi una casella vale un modello.</translation>
    </message>
    <message>
        <source>Made from an army builder’s file.</source>
        <translation>Ricavato dal file di un creatore di liste.</translation>
    </message>
    <message>
        <source>Wounds</source>
        <translation>Ferite</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelli</translation>
    </message>
    <message>
        <source>This builder’s file has no stats or wounds, so a box stands for a model.</source>
        <translation>Questo file non ha valori né ferite, quindi una casella vale un modello.</translation>
    </message>
    <message>
        <source>Keywords</source>
        <translation>Parole chiave</translation>
    </message>
    <message>
        <source>“%1” costs %2 points, and is left out, as it is not a unit.</source>
        <translation>«%1» costa %2 punti ed è omesso, perché non è un’unità.</translation>
    </message>
    <message>
        <source>“%1” is struck out.</source>
        <translation>«%1» è barrato.</translation>
    </message>
    <message>
        <source>the session “%1”</source>
        <translation>la partita «%1»</translation>
    </message>
    <message>
        <source>later play in “%1”</source>
        <translation>il seguito di «%1»</translation>
    </message>
    <message>
        <source>the only sound copy of a photograph</source>
        <translation>l’unica copia integra di una foto</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>altri %1</translation>
    </message>
    <message>
        <source>That file is a library or a backup. Choose another name, or this would be lost: %1.</source>
        <translation>Quel file è un archivio o una copia di sicurezza. Scegli un altro nome, o andrebbe perso questo: %1.</translation>
    </message>
    <message>
        <source>Losses that break it</source>
        <translation>Perdite che la rompono</translation>
    </message>
    <message>
        <source>Later play would then end differently. The umpire can put it right from the log.</source>
        <translation>Il gioco successivo finirebbe diversamente. L’arbitro può correggere dal registro.</translation>
    </message>
    <message>
        <source>%1 cannot be added here.</source>
        <translation>%1 non si può aggiungere qui.</translation>
    </message>
    <message>
        <source>“%1” is no longer open.</source>
        <translation>«%1» non è più aperto.</translation>
    </message>
    <message>
        <source>%2 has abandoned “%1”.</source>
        <translation>%2 ha abbandonato «%1».</translation>
    </message>
    <message>
        <source>Rallies</source>
        <translation>Riordini</translation>
    </message>
    <message>
        <source>Move tests</source>
        <translation>Test di movimento</translation>
    </message>
    <message numerus="yes">
        <source>%n troop(s)</source>
        <translation>
            <numerusform>%n gruppo</numerusform>
            <numerusform>%n gruppi</numerusform>
        </translation>
    </message>
    <message>
        <source>fight %1 waits for %2</source>
        <translation>lo scontro %1 aspetta %2</translation>
    </message>
    <message>
        <source>A photograph of “%1” is damaged or missing: %2.</source>
        <translation>Una foto di «%1» è danneggiata o manca: %2.</translation>
    </message>
    <message>
        <source>the army “%1”</source>
        <translation>l’esercito «%1»</translation>
    </message>
    <message>
        <source>the rule set “%1”</source>
        <translation>il regolamento «%1»</translation>
    </message>
    <message>
        <source>the scenario “%1”</source>
        <translation>lo scenario «%1»</translation>
    </message>
    <message>
        <source>photographs of “%1”</source>
        <translation>foto di «%1»</translation>
    </message>
    <message>
        <source>the report of “%1”</source>
        <translation>il rapporto di «%1»</translation>
    </message>
    <message numerus="yes">
        <source>%n (die|dice)</source>
        <translation>
            <numerusform>%n dado</numerusform>
            <numerusform>%n dadi</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 d%2</source>
        <translation>%1 d%2</translation>
    </message>
    <message>
        <source>%1, %2 or less each</source>
        <translation>%1, %2 o meno ciascuno</translation>
    </message>
    <message>
        <source>%1, %2+ each</source>
        <translation>%1, %2+ ciascuno</translation>
    </message>
    <message>
        <source>%1, re-roll failures</source>
        <translation>%1, ritira i fallimenti</translation>
    </message>
    <message>
        <source>%1, re-roll each %2</source>
        <translation>%1, ritira ogni %2</translation>
    </message>
    <message>
        <source>%1, re-roll %2 or more</source>
        <translation>%1, ritira %2 o più</translation>
    </message>
    <message>
        <source>%1, re-roll %2 or less</source>
        <translation>%1, ritira %2 o meno</translation>
    </message>
    <message>
        <source>dice: %1</source>
        <translation>dadi: %1</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 o più</translation>
    </message>
    <message numerus="yes">
        <source>%1 regains %n figure(s)</source>
        <translation>
            <numerusform>%1 recupera %n figura</numerusform>
            <numerusform>%1 recupera %n figure</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 loses %n figure(s)</source>
        <translation>
            <numerusform>%1 perde %n figura</numerusform>
            <numerusform>%1 perde %n figure</numerusform>
        </translation>
    </message>
    <message>
        <source>harm %1 on average</source>
        <translation>%1 di danno in media</translation>
    </message>
    <message>
        <source>Done by</source>
        <translation>Inflitto da</translation>
    </message>
    <message>
        <source>Marked up to box</source>
        <translation>Segnato fino alla casella</translation>
    </message>
    <message>
        <source>Write it</source>
        <translation>Scrivi</translation>
    </message>
    <message>
        <source>The first that holds</source>
        <translation>Il primo caso vero</translation>
    </message>
    <message>
        <source>recovers %1 when a bound ends</source>
        <translation>recupera %1 alla fine di un turno</translation>
    </message>
    <message>
        <source>%1 at the last box</source>
        <translation>%1 all’ultima casella</translation>
    </message>
    <message>
        <source>starts at %1</source>
        <translation>parte da %1</translation>
    </message>
    <message>
        <source>for a whole side</source>
        <translation>per un’intera parte</translation>
    </message>
    <message>
        <source>starts afresh each bound</source>
        <translation>riparte a ogni turno</translation>
    </message>
    <message>
        <source>adds to the side’s points</source>
        <translation>si somma ai punti della parte</translation>
    </message>
    <message>
        <source>goes when a bound ends</source>
        <translation>si toglie alla fine di un turno</translation>
    </message>
    <message>
        <source>takes the place of %1</source>
        <translation>sostituisce %1</translation>
    </message>
    <message>
        <source>%1 of its units</source>
        <translation>%1 delle sue unità</translation>
    </message>
    <message>
        <source>%1 of its points</source>
        <translation>%1 dei suoi punti</translation>
    </message>
    <message>
        <source>%1 of its figures</source>
        <translation>%1 delle sue figure</translation>
    </message>
    <message>
        <source>%1 of its troops</source>
        <translation>%1 dei suoi gruppi</translation>
    </message>
    <message>
        <source>A troop is broken while it has lost at least %1.</source>
        <translation>Un gruppo è rotto finché ha perso almeno %1.</translation>
    </message>
    <message>
        <source>A side is beaten if it has lost at least %1 when a bound ends.</source>
        <translation>Una parte è battuta se alla fine di un turno ha perso almeno %1.</translation>
    </message>
    <message>
        <source>A side is beaten if it has lost at least %1 when a half-bound ends.</source>
        <translation>Una parte è battuta se alla fine di un semiturno ha perso almeno %1.</translation>
    </message>
    <message>
        <source>A troop counts when it is broken.</source>
        <translation>Un gruppo conta quando è rotto.</translation>
    </message>
    <message>
        <source>A unit counts when it is: %1.</source>
        <translation>Un’unità conta quando è: %1.</translation>
    </message>
    <message>
        <source>Not counted: %1.</source>
        <translation>Non contati: %1.</translation>
    </message>
    <message>
        <source>hits</source>
        <comment>typed command</comment>
        <translation>colpisce</translation>
    </message>
    <message>
        <source>remove</source>
        <comment>typed command</comment>
        <translation>rimuovi</translation>
    </message>
    <message>
        <source>No unit is left to rally in this half-bound.</source>
        <translation>In questo semiturno non resta nessuna unità da riordinare.</translation>
    </message>
    <message>
        <source>These rules have no stat “%1” for weapons.</source>
        <translation>Queste regole non hanno la caratteristica «%1» per le armi.</translation>
    </message>
    <message>
        <source>These rules have no counter “%1”.</source>
        <translation>Queste regole non hanno il contatore «%1».</translation>
    </message>
    <message>
        <source>The counter “%1” belongs to a unit.</source>
        <translation>Il contatore «%1» appartiene a un’unità.</translation>
    </message>
    <message>
        <source>The counter “%1” belongs to a troop.</source>
        <translation>Il contatore «%1» appartiene a un gruppo.</translation>
    </message>
    <message>
        <source>The counter “%1” belongs to a side.</source>
        <translation>Il contatore «%1» appartiene a una parte.</translation>
    </message>
    <message>
        <source>That would leave “%1” at %2.</source>
        <translation>«%1» resterebbe a %2.</translation>
    </message>
    <message>
        <source>%1 has not been removed.</source>
        <translation>%1 non è stata rimossa.</translation>
    </message>
    <message>
        <source>Name one unit, troop or side.</source>
        <translation>Indica un’unità, un gruppo o una parte.</translation>
    </message>
    <message>
        <source>Give either a number to add or a number to set it to.</source>
        <translation>Indica un numero da aggiungere oppure il nuovo valore.</translation>
    </message>
    <message>
        <source>One line can mark the units of one side only.</source>
        <translation>Una riga può segnare solo le unità di una parte.</translation>
    </message>
    <message>
        <source>The track “%2” of %1 is marked up to %3 already.</source>
        <translation>Il tracciato «%2» di %1 è già segnato fino a %3.</translation>
    </message>
    <message>
        <source>That half-bound is not the one in play. Someone may have ended it already.</source>
        <translation>Quel semiturno non è quello in corso. Forse qualcuno l’ha già chiuso.</translation>
    </message>
    <message>
        <source>Name one side, troop or unit.</source>
        <translation>Indica una sola parte, un gruppo o un’unità.</translation>
    </message>
    <message>
        <source>These rules have no procedure “%1”.</source>
        <translation>Queste regole non hanno la procedura «%1».</translation>
    </message>
    <message>
        <source>“%2” does not ask for “%1”.</source>
        <translation>«%2» non chiede «%1».</translation>
    </message>
    <message>
        <source>This procedure has no throw “%1”.</source>
        <translation>Questa procedura non ha il tiro «%1».</translation>
    </message>
    <message>
        <source>“%1” is not one of the choices for “%2”.</source>
        <translation>«%1» non è tra le scelte per «%2».</translation>
    </message>
    <message>
        <source>%1 has no weapon “%2”.</source>
        <translation>%1 non ha l’arma «%2».</translation>
    </message>
    <message>
        <source>%1 has no weapon.</source>
        <translation>%1 non ha armi.</translation>
    </message>
    <message>
        <source>“%1” takes no weapon.</source>
        <translation>«%1» non usa armi.</translation>
    </message>
    <message>
        <source>“%1” is only taken as part of another procedure.</source>
        <translation>«%1» si esegue solo come parte di un’altra procedura.</translation>
    </message>
    <message>
        <source>“%1” needs a target.</source>
        <translation>«%1» richiede un bersaglio.</translation>
    </message>
    <message>
        <source>“%1” takes no target.</source>
        <translation>«%1» non ha bersaglio.</translation>
    </message>
    <message>
        <source>%1 is not another unit of the same side.</source>
        <translation>%1 non è un’altra unità della stessa parte.</translation>
    </message>
    <message>
        <source>The rules do not allow “%1” here.</source>
        <translation>Le regole non permettono «%1» qui.</translation>
    </message>
    <message>
        <source>“%2” is “%1”, which is not a single number.</source>
        <translation>«%2» è «%1», che non è un solo numero.</translation>
    </message>
    <message>
        <source>“%1” divides by 0.</source>
        <translation>«%1» divide per 0.</translation>
    </message>
    <message>
        <source>“%1” comes to a number beyond the limit of %2.</source>
        <translation>«%1» dà un numero oltre il limite di %2.</translation>
    </message>
    <message>
        <source>“%1” comes to %2 dice, which is over the limit of %3.</source>
        <translation>«%1» dà %2 dadi, oltre il limite di %3.</translation>
    </message>
    <message>
        <source>“%1” also needs the number of successes that show the best face, from %2 to %3.</source>
        <translation>«%1» richiede anche il numero di successi con la faccia migliore, da %2 a %3.</translation>
    </message>
    <message>
        <source>This can end in too many ways for its odds to be worked out.</source>
        <translation>Può finire in troppi modi per calcolarne le probabilità.</translation>
    </message>
    <message>
        <source>This procedure does not fit the rest of the rules.</source>
        <translation>Questa procedura non si accorda con il resto delle regole.</translation>
    </message>
    <message>
        <source>if it is needed</source>
        <translation>se serve</translation>
    </message>
    <message>
        <source>%1 has tried to rally already in this half-bound.</source>
        <translation>%1 ha già tentato di riordinarsi in questo semiturno.</translation>
    </message>
    <message>
        <source>Change what was wrong. The old result stands until this is finished.</source>
        <translation>Correggi ciò che era sbagliato. Il vecchio risultato vale finché non hai finito.</translation>
    </message>
    <message>
        <source>Bound %1 of %2</source>
        <translation>Turno %1 di %2</translation>
    </message>
    <message numerus="yes">
        <source>%n of %1 points lost</source>
        <translation>
            <numerusform>%n punto perso su %1</numerusform>
            <numerusform>%n punti persi su %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of %1 troops broken</source>
        <translation>
            <numerusform>%n gruppo rotto su %1</numerusform>
            <numerusform>%n gruppi rotti su %1</numerusform>
        </translation>
    </message>
    <message>
        <source>End bound</source>
        <translation>Chiudi il turno</translation>
    </message>
    <message>
        <source>Troops broken</source>
        <translation>Gruppi rotti</translation>
    </message>
    <message>
        <source>%1 begins the battle broken.</source>
        <translation>%1 inizia la battaglia in rotta.</translation>
    </message>
    <message>
        <source>%1 (by %2)</source>
        <translation>%1 (da %2)</translation>
    </message>
    <message>
        <source>%1 is brought back</source>
        <translation>%1 torna sul tavolo</translation>
    </message>
    <message>
        <source>The profile of %1 is changed</source>
        <translation>Il profilo di %1 è modificato</translation>
    </message>
    <message>
        <source>Nobody plays %1</source>
        <translation>Nessuno gioca %1</translation>
    </message>
    <message>
        <source>%1 plays %2</source>
        <translation>%1 gioca %2</translation>
    </message>
    <message>
        <source>An Officer deserts to the reserve of %1.</source>
        <translation>Un Ufficiale diserta verso la riserva di %1.</translation>
    </message>
    <message>
        <source>%1 is removed</source>
        <translation>%1 lascia il tavolo</translation>
    </message>
    <message>
        <source>%1 is removed (%2)</source>
        <translation>%1 lascia il tavolo (%2)</translation>
    </message>
    <message>
        <source>no effect</source>
        <translation>nessun effetto</translation>
    </message>
    <message>
        <source>%1 had tried already</source>
        <translation>%1 aveva già tentato</translation>
    </message>
    <message>
        <source>%1: take it off the table.</source>
        <translation>%1: toglila dal gioco.</translation>
    </message>
    <message>
        <source>A number or a name is missing at the end.</source>
        <translation>Manca un numero o un nome alla fine.</translation>
    </message>
    <message>
        <source>A number or a name is missing before “%1”.</source>
        <translation>Manca un numero o un nome prima di «%1».</translation>
    </message>
    <message>
        <source>“%1” cannot come here. A sign such as + or a word such as “and” is missing.</source>
        <translation>«%1» non può stare qui. Manca un segno come + o una parola come «and».</translation>
    </message>
    <message>
        <source>This bracket is not closed.</source>
        <translation>Questa parentesi non è chiusa.</translation>
    </message>
    <message>
        <source>Nothing is called “%1” here.</source>
        <translation>Qui nulla si chiama «%1».</translation>
    </message>
    <message>
        <source>“%1” is not known until a later step.</source>
        <translation>«%1» è noto solo in un passo successivo.</translation>
    </message>
    <message>
        <source>“%1” could mean two things. Give one of them another id.</source>
        <translation>«%1» può indicare due cose. Dai a una delle due un altro id.</translation>
    </message>
    <message>
        <source>There is no function “%1”. There are min, max, abs and if.</source>
        <translation>Non esiste la funzione «%1». Ci sono min, max, abs e if.</translation>
    </message>
    <message>
        <source>“if” takes three values: if(test, yes, no).</source>
        <translation>«if» richiede tre valori: if(prova, sì, no).</translation>
    </message>
    <message>
        <source>“abs” takes one value.</source>
        <translation>«abs» richiede un valore.</translation>
    </message>
    <message>
        <source>“%1” is beyond the limit of %2.</source>
        <translation>«%1» supera il limite di %2.</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 è %2</translation>
    </message>
    <message>
        <source>%1 is not %2</source>
        <translation>%1 non è %2</translation>
    </message>
    <message>
        <source>%1 is less than %2</source>
        <translation>%1 è meno di %2</translation>
    </message>
    <message>
        <source>%1 is %2 or less</source>
        <translation>%1 è %2 o meno</translation>
    </message>
    <message>
        <source>%1 is more than %2</source>
        <translation>%1 è più di %2</translation>
    </message>
    <message>
        <source>%1 is %2 or more</source>
        <translation>%1 è %2 o più</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 o %2</translation>
    </message>
    <message>
        <source>not (%1)</source>
        <translation>non (%1)</translation>
    </message>
    <message>
        <source>not %1</source>
        <translation>non %1</translation>
    </message>
    <message>
        <source>the unit</source>
        <translation>l’unità</translation>
    </message>
    <message>
        <source>the target</source>
        <translation>il bersaglio</translation>
    </message>
    <message>
        <source>%1 (if %2)</source>
        <translation>%1 (se %2)</translation>
    </message>
    <message>
        <source>the size of (%1)</source>
        <translation>il valore assoluto di (%1)</translation>
    </message>
    <message>
        <source>%1, rounded down</source>
        <translation>%1, per difetto</translation>
    </message>
    <message>
        <source>%1, but at most %2</source>
        <translation>%1, ma al massimo %2</translation>
    </message>
    <message>
        <source>%1, but at least %2</source>
        <translation>%1, ma almeno %2</translation>
    </message>
    <message>
        <source>%1 if %2, and otherwise %3</source>
        <translation>%1 se %2, altrimenti %3</translation>
    </message>
    <message>
        <source>Only if %1.</source>
        <translation>Solo se %1.</translation>
    </message>
    <message>
        <source>if %1: %2</source>
        <translation>se %1: %2</translation>
    </message>
    <message>
        <source>as many dice as %1</source>
        <translation>tanti dadi quanto %1</translation>
    </message>
    <message>
        <source>%1 sides</source>
        <translation>%1 facce</translation>
    </message>
    <message>
        <source>%1: %2 throws %3</source>
        <translation>%1: %2 tira %3</translation>
    </message>
    <message>
        <source>, and adds %1</source>
        <translation>, e aggiunge %1</translation>
    </message>
    <message>
        <source>Count those that show this or less: %1</source>
        <translation>Conta quelli che mostrano questo o meno: %1</translation>
    </message>
    <message>
        <source>Count those that show this or more: %1</source>
        <translation>Conta quelli che mostrano questo o più: %1</translation>
    </message>
    <message>
        <source>Throw a failed die again, once, if it shows this or more: %1</source>
        <translation>Ritira una volta un dado fallito se mostra questo o più: %1</translation>
    </message>
    <message>
        <source>Throw a failed die again, once, if it shows this or less: %1</source>
        <translation>Ritira una volta un dado fallito se mostra questo o meno: %1</translation>
    </message>
    <message>
        <source>%1 marks %2: %3</source>
        <translation>%1 segna %2: %3</translation>
    </message>
    <message>
        <source>%1 adds to %2: %3</source>
        <translation>%1 aggiunge a %2: %3</translation>
    </message>
    <message>
        <source>%1 loses figures: %2</source>
        <translation>%1 perde figure: %2</translation>
    </message>
    <message>
        <source>%1 takes a hit of %2</source>
        <translation>%1 subisce un colpo di %2</translation>
    </message>
    <message>
        <source>%1 goes on to “%2”</source>
        <translation>%1 passa a «%2»</translation>
    </message>
    <message>
        <source>At character %1: %2</source>
        <translation>Al carattere %1: %2</translation>
    </message>
    <message>
        <source>That procedure does not ask for “%1”.</source>
        <translation>Quella procedura non chiede «%1».</translation>
    </message>
    <message>
        <source>A procedure can run only a later one, and “%1” is not one.</source>
        <translation>Una procedura può passare solo a una successiva, e «%1» non lo è.</translation>
    </message>
    <message>
        <source>“%1” names a weapon, so it cannot be run by another procedure.</source>
        <translation>«%1» indica un’arma, quindi un’altra procedura non può eseguirla.</translation>
    </message>
    <message>
        <source>“%1” needs a target, and this procedure has none.</source>
        <translation>«%1» richiede un bersaglio, e questa procedura non ne ha.</translation>
    </message>
    <message>
        <source>This procedure has no target.</source>
        <translation>Questa procedura non ha bersaglio.</translation>
    </message>
    <message>
        <source>This is over the limit of %1 steps a procedure, with all that it runs.</source>
        <translation>Si supera il limite di %1 passi per procedura, con tutte quelle che esegue.</translation>
    </message>
    <message>
        <source>the best faces in %1</source>
        <translation>le facce migliori in %1</translation>
    </message>
    <message>
        <source>the bare dice of %1</source>
        <translation>i soli dadi di %1</translation>
    </message>
    <message>
        <source>the weapon’s %1</source>
        <translation>%1 dell’arma</translation>
    </message>
    <message>
        <source>the number of weapons</source>
        <translation>il numero di armi</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>resto di %1</translation>
    </message>
    <message>
        <source>%1 value</source>
        <translation>valore di %1</translation>
    </message>
    <message>
        <source>the unit’s %1</source>
        <translation>%1 dell’unità</translation>
    </message>
    <message>
        <source>the target’s %1</source>
        <translation>%1 del bersaglio</translation>
    </message>
    <message>
        <source>A second bite takes a Set off %1</source>
        <translation>Un secondo colpo toglie una piramide a %1</translation>
    </message>
    <message>
        <source>Each side scores the points value of the enemy units that it destroys.</source>
        <translation>Ogni parte ottiene il valore in punti delle unità nemiche che distrugge.</translation>
    </message>
    <message>
        <source>%1 with the best face</source>
        <translation>%1 con la faccia migliore</translation>
    </message>
    <message>
        <source>End bound %1?</source>
        <translation>Chiudere il turno %1?</translation>
    </message>
    <message>
        <source>in this bound</source>
        <translation>in questo turno</translation>
    </message>
    <message>
        <source>Type how many dice succeed.</source>
        <translation>Digita quanti dadi riescono.</translation>
    </message>
    <message>
        <source>Type the total of the dice alone.</source>
        <translation>Digita il totale dei soli dadi.</translation>
    </message>
    <message>
        <source>Type the faces or their total.</source>
        <translation>Scrivi le facce o il loro totale.</translation>
    </message>
    <message>
        <source>how many show %1</source>
        <translation>quanti mostrano %1</translation>
    </message>
    <message>
        <source>Type how many of the successes show that face.</source>
        <translation>Digita quanti successi mostrano quella faccia.</translation>
    </message>
    <message>
        <source>%1: “%2” was said for %3 or under, and it now needs %4 or under. Look at the dice.</source>
        <translation>%1: «%2» è stato detto per %3 o meno, e ora serve %4 o meno. Guarda i dadi.</translation>
    </message>
    <message>
        <source>%1 if it is needed</source>
        <translation>%1 se serve</translation>
    </message>
    <message>
        <source>What does it suffer?</source>
        <translation>Che cosa subisce?</translation>
    </message>
    <message>
        <source>Reserve: %1</source>
        <translation>Riserva: %1</translation>
    </message>
    <message>
        <source>in fight %1</source>
        <translation>nello scontro %1</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Avanti</translation>
    </message>
    <message>
        <source>Seen</source>
        <translation>Visto</translation>
    </message>
    <message>
        <source>A new battle has begun: %1</source>
        <translation>È iniziata una nuova battaglia: %1</translation>
    </message>
    <message>
        <source>Erase a digit</source>
        <translation>Cancella una cifra</translation>
    </message>
    <message>
        <source>The gentlest, if you just go on</source>
        <translation>La più lieve, se prosegui</translation>
    </message>
    <message>
        <source>Until the blows are thrown, each side adds its own.</source>
        <translation>Finché i colpi non sono tirati, ogni parte aggiunge i suoi.</translation>
    </message>
    <message>
        <source>Undo this</source>
        <translation>Annulla questo</translation>
    </message>
    <message>
        <source>Redo this</source>
        <translation>Ripristina questo</translation>
    </message>
    <message>
        <source>Redone: %1</source>
        <translation>Ripristinato: %1</translation>
    </message>
    <message>
        <source>Undo…</source>
        <translation>Annulla…</translation>
    </message>
    <message>
        <source>Sending: %1</source>
        <translation>Invio: %1</translation>
    </message>
    <message>
        <source>Take a photograph</source>
        <translation>Scatta una foto</translation>
    </message>
    <message>
        <source>Choose a photograph</source>
        <translation>Scegli una foto</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Invia</translation>
    </message>
    <message>
        <source>Withdraw it</source>
        <translation>Ritirala</translation>
    </message>
    <message>
        <source>Keep the caption</source>
        <translation>Tieni la didascalia</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Modifica…</translation>
    </message>
    <message>
        <source>Stop sharing this phone</source>
        <translation>Non condividere più questo telefono</translation>
    </message>
    <message>
        <source>To share this phone with your opponent, type his side’s code</source>
        <translation>Per condividere questo telefono con l’avversario, scrivi il codice della sua parte</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Condividi</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Finito</translation>
    </message>
    <message>
        <source>I’m done</source>
        <translation>Ho finito</translation>
    </message>
    <message>
        <source>“%1” is no stat or track of these rules, and none of: %2.</source>
        <translation>«%1» non è una caratteristica né un tracciato di queste regole, né uno tra: %2.</translation>
    </message>
    <message>
        <source>%1: the number of dice has changed.</source>
        <translation>%1: il numero di dadi è cambiato.</translation>
    </message>
    <message>
        <source>The sides are equally far from their breaking points.</source>
        <translation>Le due parti sono ugualmente lontane dal punto di rottura.</translation>
    </message>
    <message>
        <source>%1 is further from its breaking point.</source>
        <translation>%1 è più lontano dal punto di rottura.</translation>
    </message>
    <message>
        <source>%1, all in %2.</source>
        <translation>%1 (tutte: %2).</translation>
    </message>
    <message>
        <source>Changed: %1</source>
        <translation>Modificato: %1</translation>
    </message>
    <message>
        <source>This no longer holds: %1</source>
        <translation>Questo non vale più: %1</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <comment>defines a value</comment>
        <translation>%1 è %2</translation>
    </message>
    <message>
        <source>Seen all</source>
        <translation>Tutto visto</translation>
    </message>
    <message>
        <source>Tick the units to bring on.</source>
        <translation>Spunta le unità da far entrare.</translation>
    </message>
    <message>
        <source>The backup has been restored.</source>
        <translation>La copia è stata ripristinata.</translation>
    </message>
    <message numerus="yes">
        <source>%n success(es)</source>
        <translation>
            <numerusform>%n successo</numerusform>
            <numerusform>%n successi</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>battlesheet</name>
    <message>
        <source>The page has not started. Load it again. It needs Safari 15, Chrome 90, Firefox 90 or later.</source>
        <translation>La pagina non è partita. Ricaricala. Serve Safari 15, Chrome 90, Firefox 90 o successivo.</translation>
    </message>
</context>
</TS>
