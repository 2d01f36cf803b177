<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_FR" sourcelanguage="en">
<context>
    <name></name>
    <message>
        <source>Troop</source>
        <translation>Groupe</translation>
    </message>
    <message>
        <source>Done by</source>
        <translation>Infligé par</translation>
    </message>
    <message numerus="yes">
        <source>%n Set(s)</source>
        <translation>
            <numerusform>%n pyramide</numerusform>
            <numerusform>%n pyramides</numerusform>
        </translation>
    </message>
    <message>
        <source>States</source>
        <translation>États</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Chances</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>otherwise</source>
        <translation>sinon</translation>
    </message>
</context>
<context>
    <name>PhotoUploads</name>
    <message>
        <source>A watcher cannot play.</source>
        <translation>Un spectateur ne peut pas jouer.</translation>
    </message>
    <message>
        <source>It is missing.</source>
        <translation>Cette valeur manque.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
</context>
<context>
    <name>Shipped</name>
    <message>
        <source>Ancients</source>
        <translation>Antiquité</translation>
    </message>
    <message>
        <source>Ancients, revised</source>
        <translation>Antiquité, révisée</translation>
    </message>
    <message>
        <source>As Ancients, but light infantry evades heavier units.</source>
        <translation>Comme Antiquité, mais l’infanterie légère esquive les unités plus lourdes.</translation>
    </message>
    <message>
        <source>As Napoleonic at 5 mm, with Sets of ten boxes.</source>
        <translation>Comme Premier Empire en 5 mm, avec des pyramides de dix cases.</translation>
    </message>
    <message>
        <source>Cavalry</source>
        <translation>Cavalerie</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Colonne</translation>
    </message>
    <message>
        <source>Elephants</source>
        <translation>Éléphants</translation>
    </message>
    <message>
        <source>Enfiladed line</source>
        <translation>Ligne prise en enfilade</translation>
    </message>
    <message>
        <source>Enfiladed skirmishers</source>
        <translation>Tirailleurs pris en enfilade</translation>
    </message>
    <message>
        <source>Gun crew</source>
        <translation>Servants</translation>
    </message>
    <message>
        <source>Hasty fire</source>
        <translation>Tir précipité</translation>
    </message>
    <message>
        <source>Heavy battery</source>
        <translation>Batterie lourde</translation>
    </message>
    <message>
        <source>Heavy cavalry</source>
        <translation>Cavalerie lourde</translation>
    </message>
    <message>
        <source>Heavy infantry</source>
        <translation>Infanterie lourde</translation>
    </message>
    <message>
        <source>Horse team</source>
        <translation>Attelage</translation>
    </message>
    <message>
        <source>In cover</source>
        <translation>À couvert</translation>
    </message>
    <message>
        <source>Infantry</source>
        <translation>Infanterie</translation>
    </message>
    <message>
        <source>Light battery</source>
        <translation>Batterie légère</translation>
    </message>
    <message>
        <source>Light cavalry</source>
        <translation>Cavalerie légère</translation>
    </message>
    <message>
        <source>Light infantry</source>
        <translation>Infanterie légère</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Ligne</translation>
    </message>
    <message>
        <source>Long range</source>
        <translation>Longue portée</translation>
    </message>
    <message>
        <source>Man</source>
        <translation>Homme</translation>
    </message>
    <message>
        <source>Marksman</source>
        <translation>Tireur d’élite</translation>
    </message>
    <message>
        <source>Medium battery</source>
        <translation>Batterie moyenne</translation>
    </message>
    <message>
        <source>Medium cavalry</source>
        <translation>Cavalerie moyenne</translation>
    </message>
    <message>
        <source>Medium infantry</source>
        <translation>Infanterie moyenne</translation>
    </message>
    <message>
        <source>Muskets at 40 m</source>
        <translation>Mousquets à 40 m</translation>
    </message>
    <message>
        <source>Napoleonic, 20/25 mm</source>
        <translation>Premier Empire, 20/25 mm</translation>
    </message>
    <message>
        <source>Napoleonic, 5 mm</source>
        <translation>Premier Empire, 5 mm</translation>
    </message>
    <message>
        <source>Napoleonic, tall sheets</source>
        <translation>Premier Empire, fiches hautes</translation>
    </message>
    <message>
        <source>One pyramid for each man, with no Officers or morale.</source>
        <translation>Une pyramide par homme, sans officiers ni moral.</translation>
    </message>
    <message>
        <source>One to one</source>
        <translation>Un pour un</translation>
    </message>
    <message>
        <source>Percentage losses on stand rosters, with no dice.</source>
        <translation>Pertes en pourcentage sur les socles, sans dés.</translation>
    </message>
    <message>
        <source>Pyramid sheets, Officers and morale.</source>
        <translation>Fiches à pyramides, officiers et moral.</translation>
    </message>
    <message>
        <source>Pyramid sheets, with artillery by average dice less range.</source>
        <translation>Fiches à pyramides&#xa0;; artillerie aux dés moins la portée.</translation>
    </message>
    <message>
        <source>Pyramid sheets, with artillery scaled for larger figures.</source>
        <translation>Fiches à pyramides&#xa0;; artillerie pour figurines plus grandes.</translation>
    </message>
    <message>
        <source>Skirmish</source>
        <translation>Escarmouche</translation>
    </message>
    <message>
        <source>Skirmishers</source>
        <translation>Tirailleurs</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Carré</translation>
    </message>
    <message>
        <source>Ammo</source>
        <translation>Munitions</translation>
    </message>
    <message>
        <source>Artillery</source>
        <translation>Artillerie</translation>
    </message>
    <message>
        <source>Disordered</source>
        <translation>En désordre</translation>
    </message>
    <message>
        <source>Does not shoot</source>
        <translation>Ne tire pas</translation>
    </message>
    <message>
        <source>Elite</source>
        <translation>Élite</translation>
    </message>
    <message>
        <source>Fatigue</source>
        <translation>Fatigue</translation>
    </message>
    <message>
        <source>Halted</source>
        <translation>À l’arrêt</translation>
    </message>
    <message>
        <source>Hit tracks</source>
        <translation>Pistes de touches</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Touches</translation>
    </message>
    <message>
        <source>Out of ammo</source>
        <translation>Sans munitions</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Clouée</translation>
    </message>
    <message>
        <source>Pyramid sheets and Officers. The players resolve fire, melee and morale themselves.</source>
        <translation>Fiches à pyramides et Officiers. Les joueurs résolvent eux-mêmes le tir, la mêlée et le moral.</translation>
    </message>
    <message>
        <source>Pyramids, damage only</source>
        <translation>Pyramides, dégâts seuls</translation>
    </message>
    <message>
        <source>Raw</source>
        <translation>Novice</translation>
    </message>
    <message>
        <source>Routed</source>
        <translation>En déroute</translation>
    </message>
    <message>
        <source>Saving throw</source>
        <translation>Sauvegarde</translation>
    </message>
    <message>
        <source>Shaken</source>
        <translation>Ébranlée</translation>
    </message>
    <message>
        <source>Strength boxes</source>
        <translation>Cases de force</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Force</translation>
    </message>
    <message>
        <source>Tired</source>
        <translation>Fatiguée</translation>
    </message>
    <message>
        <source>Veteran</source>
        <translation>Vétéran</translation>
    </message>
    <message>
        <source>A row of hits for each unit, and brigades that break.</source>
        <translation>Une ligne de touches par unité, et des brigades qui cèdent.</translation>
    </message>
    <message>
        <source>Strength boxes that give the dice, with ammunition.</source>
        <translation>Des cases de force qui donnent les dés, avec munitions.</translation>
    </message>
    <message>
        <source>A command throw</source>
        <translation>Un jet de commandement</translation>
    </message>
    <message>
        <source>A fire table</source>
        <translation>Une table de tir</translation>
    </message>
    <message>
        <source>A test of nerve</source>
        <translation>Un test de sang-froid</translation>
    </message>
    <message>
        <source>Adds 1 in a fight, and throws for the side’s orders.</source>
        <translation>Ajoute 1 au combat, et lance pour les ordres du camp.</translation>
    </message>
    <message>
        <source>Adds 1 to its morale tests.</source>
        <translation>Ajoute 1 à ses tests de moral.</translation>
    </message>
    <message>
        <source>Adds 2 to its morale tests.</source>
        <translation>Ajoute 2 à ses tests de moral.</translation>
    </message>
    <message>
        <source>Against foot</source>
        <translation>Contre l’infanterie</translation>
    </message>
    <message>
        <source>Against horse</source>
        <translation>Contre la cavalerie</translation>
    </message>
    <message>
        <source>An opposed throw</source>
        <translation>Un jet opposé</translation>
    </message>
    <message>
        <source>Archers</source>
        <translation>Archers</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>Armure</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Attaque</translation>
    </message>
    <message>
        <source>Attacking</source>
        <translation>Attaque sur</translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation>Attaques</translation>
    </message>
    <message>
        <source>Charging</source>
        <translation>En charge</translation>
    </message>
    <message>
        <source>Close range</source>
        <translation>Courte portée</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Commande</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>Couvert</translation>
    </message>
    <message>
        <source>Cowed</source>
        <translation>Intimidée</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Dégâts</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Défense</translation>
    </message>
    <message>
        <source>Enemies beside it</source>
        <translation>Ennemis à côté</translation>
    </message>
    <message>
        <source>Factor</source>
        <translation>Facteur</translation>
    </message>
    <message>
        <source>Fierce</source>
        <translation>Féroce</translation>
    </message>
    <message>
        <source>Fight</source>
        <translation>Combattre</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Tir</translation>
    </message>
    <message>
        <source>Firepower</source>
        <translation>Puissance de feu</translation>
    </message>
    <message>
        <source>Friends beside it</source>
        <translation>Amis à côté</translation>
    </message>
    <message>
        <source>Galling fire</source>
        <translation>Tir gênant</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Général</translation>
    </message>
    <message>
        <source>Goes to ground</source>
        <translation>Se jette à terre</translation>
    </message>
    <message>
        <source>Guards</source>
        <translation>Gardes</translation>
    </message>
    <message>
        <source>Handfuls of dice</source>
        <translation>Poignées de dés</translation>
    </message>
    <message>
        <source>Hits and saves</source>
        <translation>Touches et sauvegardes</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Tient bon</translation>
    </message>
    <message>
        <source>Horse needs 6 to hurt it from the front, and it hits horse on 4 or more.</source>
        <translation>De front, la cavalerie a besoin d’un 6 pour l’atteindre, et elle touche la cavalerie sur 4 ou plus.</translation>
    </message>
    <message>
        <source>In the flank</source>
        <translation>De flanc</translation>
    </message>
    <message>
        <source>Is cowed</source>
        <translation>Est intimidée</translation>
    </message>
    <message>
        <source>Leadership</source>
        <translation>Commandement</translation>
    </message>
    <message>
        <source>Melee</source>
        <translation>Mêlée</translation>
    </message>
    <message>
        <source>Melee (house rule)</source>
        <translation>Mêlée (règle maison)</translation>
    </message>
    <message>
        <source>Mighty</source>
        <translation>Puissante</translation>
    </message>
    <message>
        <source>Morale test</source>
        <translation>Test de moral</translation>
    </message>
    <message>
        <source>Needs 1 less to wound.</source>
        <translation>Blesse avec 1 de moins.</translation>
    </message>
    <message>
        <source>Nerve</source>
        <translation>Sang-froid</translation>
    </message>
    <message>
        <source>No effect</source>
        <translation>Sans effet</translation>
    </message>
    <message>
        <source>No order</source>
        <translation>Aucun ordre</translation>
    </message>
    <message>
        <source>No orders are left. The general throws for them.</source>
        <translation>Il ne reste aucun ordre. Le général lance pour en obtenir.</translation>
    </message>
    <message>
        <source>One order</source>
        <translation>Un ordre</translation>
    </message>
    <message>
        <source>Only a general throws for orders.</source>
        <translation>Seul un général lance pour les ordres.</translation>
    </message>
    <message>
        <source>Opposed throws</source>
        <translation>Jets opposés</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Ordres</translation>
    </message>
    <message>
        <source>Percentage losses on stand rosters, and a melee of this project’s own.</source>
        <translation>Pertes en pourcentage sur les socles, et une mêlée propre à ce projet.</translation>
    </message>
    <message>
        <source>Pikes</source>
        <translation>Piques</translation>
    </message>
    <message>
        <source>Retires one move</source>
        <translation>Recule d’un mouvement</translation>
    </message>
    <message>
        <source>Riders</source>
        <translation>Cavaliers</translation>
    </message>
    <message>
        <source>Rough ground</source>
        <translation>Terrain difficile</translation>
    </message>
    <message>
        <source>Routs</source>
        <translation>Déroute</translation>
    </message>
    <message>
        <source>Saves</source>
        <translation>Sauvegardes</translation>
    </message>
    <message>
        <source>Saves in return</source>
        <translation>Sauvegardes en retour</translation>
    </message>
    <message>
        <source>Shoot</source>
        <translation>Tirer</translation>
    </message>
    <message>
        <source>Shooting</source>
        <translation>Tir</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>Tirs</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Spears</source>
        <translation>Lances</translation>
    </message>
    <message>
        <source>Stone-thrower</source>
        <translation>Pierrier</translation>
    </message>
    <message>
        <source>Swords</source>
        <translation>Épées</translation>
    </message>
    <message>
        <source>Takes 1 from its morale tests.</source>
        <translation>Retire 1 à ses tests de moral.</translation>
    </message>
    <message>
        <source>Telling fire</source>
        <translation>Tir efficace</translation>
    </message>
    <message>
        <source>Test of nerve</source>
        <translation>Test de sang-froid</translation>
    </message>
    <message>
        <source>The attacker is destroyed</source>
        <translation>L’attaquant est détruit</translation>
    </message>
    <message>
        <source>The attacker is thrown back</source>
        <translation>L’attaquant est repoussé</translation>
    </message>
    <message>
        <source>The attacker wins</source>
        <translation>L’attaquant gagne</translation>
    </message>
    <message>
        <source>The defender gives ground</source>
        <translation>Le défenseur cède du terrain</translation>
    </message>
    <message>
        <source>The defender is destroyed</source>
        <translation>Le défenseur est détruit</translation>
    </message>
    <message>
        <source>The defender wins</source>
        <translation>Le défenseur gagne</translation>
    </message>
    <message>
        <source>The fight goes on</source>
        <translation>Le combat continue</translation>
    </message>
    <message>
        <source>The flank</source>
        <translation>Le flanc</translation>
    </message>
    <message>
        <source>The front</source>
        <translation>Le front</translation>
    </message>
    <message>
        <source>The rear</source>
        <translation>L’arrière</translation>
    </message>
    <message>
        <source>This unit has nothing to shoot with.</source>
        <translation>Cette unité n’a pas de quoi tirer.</translation>
    </message>
    <message>
        <source>Throw for orders, then two dice each to settle a fight.</source>
        <translation>Lancez pour les ordres, puis deux dés chacun règlent un combat.</translation>
    </message>
    <message>
        <source>Throw to hit and to wound, count the damage, and test nerve.</source>
        <translation>Touchez, blessez, comptez les dégâts et testez le sang-froid.</translation>
    </message>
    <message>
        <source>Throws each 1 to hit again.</source>
        <translation>Relance chaque 1 pour toucher.</translation>
    </message>
    <message>
        <source>To hit</source>
        <translation>Toucher</translation>
    </message>
    <message>
        <source>To hit back</source>
        <translation>Riposter</translation>
    </message>
    <message>
        <source>To wound</source>
        <translation>Blesser</translation>
    </message>
    <message>
        <source>Two orders</source>
        <translation>Deux ordres</translation>
    </message>
    <message>
        <source>Warriors</source>
        <translation>Guerriers</translation>
    </message>
    <message>
        <source>Withering fire</source>
        <translation>Tir dévastateur</translation>
    </message>
    <message>
        <source>captured</source>
        <translation>capturée</translation>
    </message>
    <message>
        <source>destroyed</source>
        <translation>détruite</translation>
    </message>
    <message>
        <source>routed</source>
        <translation>déroutée</translation>
    </message>
    <message>
        <source>withdrawn</source>
        <translation>repliée</translation>
    </message>
</context>
<context>
    <name>TableView</name>
    <message>
        <source>That action is no longer in the log.</source>
        <translation>Cette action n’est plus dans le journal.</translation>
    </message>
    <message>
        <source>That fight is no longer open.</source>
        <translation>Ce combat n’est plus en cours.</translation>
    </message>
    <message>
        <source>That is for the other side or the umpire to do.</source>
        <translation>C’est à l’autre camp ou à l’arbitre de le faire.</translation>
    </message>
</context>
<context>
    <name>Tr</name>
    <message>
        <source>A battle sheet for tabletop miniature wargames.</source>
        <translation>Une feuille de bataille pour les jeux de figurines.</translation>
    </message>
    <message>
        <source>The library to use, in place of the one in your data folder.</source>
        <translation>La bibliothèque à utiliser, au lieu de celle du dossier de données.</translation>
    </message>
    <message>
        <source>The session to use, in place of the newest.</source>
        <translation>La partie à utiliser, au lieu de la plus récente.</translation>
    </message>
    <message>
        <source>A scenario or a session file to open.</source>
        <translation>Un scénario ou un fichier de partie à ouvrir.</translation>
    </message>
    <message>
        <source>The line is over the limit of %1 KB.</source>
        <translation>La ligne dépasse la limite de %1 Ko.</translation>
    </message>
    <message>
        <source>The library has no session yet. Start one with “new”.</source>
        <translation>La bibliothèque n’a pas encore de partie. Commencez-en une avec «&#xa0;new&#xa0;».</translation>
    </message>
    <message>
        <source>The library has no session %1.</source>
        <translation>La bibliothèque n’a pas de partie %1.</translation>
    </message>
    <message>
        <source>Try “battlesheet-cli --help”.</source>
        <translation>Essayez «&#xa0;battlesheet-cli --help&#xa0;».</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>ligne %1</translation>
    </message>
    <message>
        <source>Shows this help.</source>
        <translation>Affiche cette aide.</translation>
    </message>
    <message>
        <source>Shows the version.</source>
        <translation>Affiche la version.</translation>
    </message>
    <message>
        <source>Usage: battlesheet-cli %1 [options]</source>
        <translation>Usage&#xa0;: battlesheet-cli %1 [options]</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Options</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>Il n’y a pas de commande «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Give a command.</source>
        <translation>Indiquez une commande.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>It must not be blank.</source>
        <translation>Ce champ ne doit pas être vide.</translation>
    </message>
    <message>
        <source>Standard output cannot be written.</source>
        <translation>Impossible d’écrire sur la sortie standard.</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>Le fichier à écrire.</translation>
    </message>
    <message>
        <source>a4 or letter, in place of the usual paper where you are.</source>
        <translation>a4 ou letter, au lieu du papier habituel chez vous.</translation>
    </message>
    <message>
        <source>The margin in millimetres.</source>
        <translation>La marge en millimètres.</translation>
    </message>
    <message>
        <source>It is missing.</source>
        <translation>Cette valeur manque.</translation>
    </message>
    <message>
        <source>“%1” is unknown. It must be one of: %2.</source>
        <translation>«&#xa0;%1&#xa0;» est inconnu. Valeurs possibles&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The file is missing or empty.</source>
        <translation>Le fichier est absent ou vide.</translation>
    </message>
    <message>
        <source>There is no sound backup.</source>
        <translation>Il n’y a aucune sauvegarde saine.</translation>
    </message>
    <message>
        <source>The earlier library is kept as %1.</source>
        <translation>L’ancienne bibliothèque est conservée sous %1.</translation>
    </message>
    <message>
        <source>Makes a checked copy of the library.</source>
        <translation>Fait une copie vérifiée de la bibliothèque.</translation>
    </message>
    <message>
        <source>Puts a backup, or the newest sound one, in the library&apos;s place.</source>
        <translation>Remplace la bibliothèque par une sauvegarde, ou par la dernière saine.</translation>
    </message>
    <message>
        <source>Writes one session to a file of its own.</source>
        <translation>Écrit une partie dans son propre fichier.</translation>
    </message>
    <message>
        <source>Choose the sheet that holds the units: %1.</source>
        <translation>Choisissez la feuille qui contient les unités&#xa0;: %1.</translation>
    </message>
    <message>
        <source>There is no column “%1”.</source>
        <translation>Il n’y a pas de colonne «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Nothing is imported. The options --rules, --default-type, --type, --column and --men-per-figure say what a list leaves open.</source>
        <translation>Rien n’est importé. Les options --rules, --default-type, --type, --column et --men-per-figure précisent ce qu’une liste laisse ouvert.</translation>
    </message>
    <message>
        <source>A battle has two sides, and this list has more: %1.</source>
        <translation>Une bataille a deux camps, et cette liste en a davantage&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The rule set whose unit types to use, in place of the one that fits best.</source>
        <translation>La règle dont utiliser les types d’unité, au lieu de la plus adaptée.</translation>
    </message>
    <message>
        <source>The type of units whose own is blank or unknown.</source>
        <translation>Le type des unités dont le type est vide ou inconnu.</translation>
    </message>
    <message>
        <source>How many men a figure stands for.</source>
        <translation>Combien d’hommes représente une figurine.</translation>
    </message>
    <message>
        <source>What an unknown type means, such as Hussars=light-cavalry.</source>
        <translation>Le sens d’un type inconnu, par exemple Hussards=light-cavalry.</translation>
    </message>
    <message>
        <source>What a column holds, such as Size=stands or C=unit.</source>
        <translation>Le contenu d’une colonne, par exemple Taille=stands ou C=unit.</translation>
    </message>
    <message>
        <source>Adds an exported session to the library, and prints its id.</source>
        <translation>Ajoute une partie exportée à la bibliothèque et affiche son identifiant.</translation>
    </message>
    <message>
        <source>Bound %1</source>
        <translation>Manche %1</translation>
    </message>
    <message>
        <source>Victory for %1</source>
        <translation>Victoire&#xa0;: %1</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Match nul</translation>
    </message>
    <message>
        <source>Lists the sessions in the library.</source>
        <translation>Liste les parties de la bibliothèque.</translation>
    </message>
    <message>
        <source>Prints JSON.</source>
        <translation>Affiche du JSON.</translation>
    </message>
    <message>
        <source>Gives the exact odds of each action line, and changes nothing.</source>
        <translation>Donne les chances exactes de chaque ligne d’action, sans rien changer.</translation>
    </message>
    <message>
        <source>No backup could be made. %1</source>
        <translation>Aucune sauvegarde n’a pu être faite. %1</translation>
    </message>
    <message>
        <source>Plays actions, one JSON object a line.</source>
        <translation>Joue des actions, un objet JSON par ligne.</translation>
    </message>
    <message>
        <source>No unit has the player “%1”.</source>
        <translation>Aucune unité n’a le joueur «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>These choices leave nothing to print.</source>
        <translation>Avec ces choix, il n’y a rien à imprimer.</translation>
    </message>
    <message>
        <source>Any of %1, with commas, or all.</source>
        <translation>Au choix parmi %1, avec des virgules, ou all.</translation>
    </message>
    <message>
        <source>Leaves out the damage so far.</source>
        <translation>Omet les dégâts subis.</translation>
    </message>
    <message>
        <source>Only this side.</source>
        <translation>Ce camp seulement.</translation>
    </message>
    <message>
        <source>Only this player’s units.</source>
        <translation>Seulement les unités de ce joueur.</translation>
    </message>
    <message>
        <source>Only these units, with commas.</source>
        <translation>Seulement ces unités, avec des virgules.</translation>
    </message>
    <message>
        <source>A label for every stand</source>
        <translation>Une étiquette par socle</translation>
    </message>
    <message>
        <source>Prints unit data sheets, or other pages, to a PDF.</source>
        <translation>Imprime les fiches d’unité, ou d’autres pages, en PDF.</translation>
    </message>
    <message>
        <source>The name must end in .html, .pdf, .md or .csv.</source>
        <translation>Le nom doit finir par .html, .pdf, .md ou .csv.</translation>
    </message>
    <message>
        <source>Writes the after-action report as HTML, PDF, Markdown or CSV.</source>
        <translation>Écrit le compte rendu en HTML, PDF, Markdown ou CSV.</translation>
    </message>
    <message>
        <source>Lists the rule sets, or prints one as a file to edit.</source>
        <translation>Liste les règles, ou en affiche une comme fichier à modifier.</translation>
    </message>
    <message>
        <source>morale %1</source>
        <translation>moral %1</translation>
    </message>
    <message numerus="yes">
        <source>%n Officer(s) in reserve</source>
        <translation>
            <numerusform>%n officier en réserve</numerusform>
            <numerusform>%n officiers en réserve</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n Officer(s)</source>
        <translation>
            <numerusform>%n officier</numerusform>
            <numerusform>%n officiers</numerusform>
        </translation>
    </message>
    <message>
        <source>control %1</source>
        <translation>contrôle %1</translation>
    </message>
    <message>
        <source>It must be a whole number.</source>
        <translation>Il faut un nombre entier.</translation>
    </message>
    <message>
        <source>Shows the sheets as text, or the state as JSON.</source>
        <translation>Affiche les fiches en texte, ou l’état en JSON.</translation>
    </message>
    <message>
        <source>After the first N actions.</source>
        <translation>Après les N premières actions.</translation>
    </message>
    <message>
        <source>Armies</source>
        <translation>Armées</translation>
    </message>
    <message>
        <source>New army</source>
        <translation>Nouvelle armée</translation>
    </message>
    <message>
        <source>Import a file…</source>
        <translation>Importer un fichier…</translation>
    </message>
    <message>
        <source>Paste a list…</source>
        <translation>Coller une liste…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimer…</translation>
    </message>
    <message>
        <source>New battle…</source>
        <translation>Nouvelle bataille…</translation>
    </message>
    <message>
        <source>This change is not saved. %1</source>
        <translation>Cette modification n’est pas enregistrée. %1</translation>
    </message>
    <message>
        <source>This is deleted. Restore it to use it.</source>
        <translation>Ceci est supprimé. Restaurez-le pour l’utiliser.</translation>
    </message>
    <message>
        <source>Army lists</source>
        <translation>Listes d’armée</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Tous les fichiers</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Enregistré sous %1.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Officers in reserve</source>
        <translation>Officiers en réserve</translation>
    </message>
    <message>
        <source>Add troop</source>
        <translation>Nouveau groupe</translation>
    </message>
    <message>
        <source>Add unit</source>
        <translation>Nouvelle unité</translation>
    </message>
    <message>
        <source>Add several…</source>
        <translation>Plusieurs…</translation>
    </message>
    <message>
        <source>Edit selected…</source>
        <translation>Modifier…</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Dupliquer</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Monter</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Descendre</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Troop %1</source>
        <translation>Groupe %1</translation>
    </message>
    <message>
        <source>&amp;Open a scenario…</source>
        <translation>&amp;Ouvrir un scénario…</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Scénario</translation>
    </message>
    <message>
        <source>Save as a scenario…</source>
        <translation>Enregistrer comme scénario…</translation>
    </message>
    <message>
        <source>Re&amp;match…</source>
        <translation>Re&amp;vanche…</translation>
    </message>
    <message>
        <source>Import an army</source>
        <translation>Importer une armée</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>Not given</source>
        <translation>Non indiqué</translation>
    </message>
    <message>
        <source>Unknown types</source>
        <translation>Types inconnus</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Feuille</translation>
    </message>
    <message>
        <source>Header row</source>
        <translation>Ligne d’en-tête</translation>
    </message>
    <message>
        <source>Men a figure</source>
        <translation>Hommes par figurine</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Remarques</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Colonne %1</translation>
    </message>
    <message>
        <source>(and %1 more)</source>
        <translation>(et %1 de plus)</translation>
    </message>
    <message>
        <source>Nothing is imported until the marked remarks are put right.</source>
        <translation>Rien n’est importé tant que les remarques signalées ne sont pas réglées.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
    <message>
        <source>No type</source>
        <translation>Sans type</translation>
    </message>
    <message>
        <source>Every row is read.</source>
        <translation>Toutes les lignes sont lues.</translation>
    </message>
    <message>
        <source>New battle</source>
        <translation>Nouvelle bataille</translation>
    </message>
    <message>
        <source>%1 (as in the scenario)</source>
        <translation>%1 (comme dans le scénario)</translation>
    </message>
    <message>
        <source>Sample: %1</source>
        <translation>Exemple&#xa0;: %1</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>First side to act</source>
        <translation>Camp qui commence</translation>
    </message>
    <message>
        <source>Second side</source>
        <translation>Second camp</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>Échanger les camps</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>Bring your own army…</source>
        <translation>Apporter votre armée…</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contre %2</translation>
    </message>
    <message>
        <source>Colour…</source>
        <translation>Couleur…</translation>
    </message>
    <message>
        <source>Army</source>
        <translation>Armée</translation>
    </message>
    <message>
        <source>Officers</source>
        <translation>Officiers</translation>
    </message>
    <message>
        <source>Troop</source>
        <translation>Groupe</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <translation>
            <numerusform>%n unité</numerusform>
            <numerusform>%n unités</numerusform>
        </translation>
    </message>
    <message>
        <source>Reserve</source>
        <translation>Réserve</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>Inchangé</translation>
    </message>
    <message>
        <source>Add several units</source>
        <translation>Ajouter plusieurs unités</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Combien</translation>
    </message>
    <message>
        <source>Each gets a number after it</source>
        <translation>Chacune reçoit un numéro</translation>
    </message>
    <message numerus="yes">
        <source>Edit %n unit(s)</source>
        <translation>
            <numerusform>Modifier %n unité</numerusform>
            <numerusform>Modifier %n unités</numerusform>
        </translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Stands</source>
        <translation>Socles</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Figurines</translation>
    </message>
    <message>
        <source>Ranks</source>
        <translation>Rangs</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>Modifiers</source>
        <translation>Modificateurs</translation>
    </message>
    <message>
        <source>Which unit is the target?</source>
        <translation>Quelle unité est la cible&#xa0;?</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Marche</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Tir</translation>
    </message>
    <message>
        <source>Bombard</source>
        <translation>Canon</translation>
    </message>
    <message>
        <source>Volley</source>
        <translation>Salve</translation>
    </message>
    <message>
        <source>Charge</source>
        <translation>Charge</translation>
    </message>
    <message>
        <source>Melee</source>
        <translation>Mêlée</translation>
    </message>
    <message>
        <source>Morale</source>
        <translation>Moral</translation>
    </message>
    <message>
        <source>Rally</source>
        <translation>Rallier</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>&amp;Find a unit, or type a command</source>
        <translation>&amp;Chercher une unité ou taper une commande</translation>
    </message>
    <message>
        <source>Add a &amp;note</source>
        <translation>Ajouter une &amp;note</translation>
    </message>
    <message>
        <source>Go to the &amp;armies</source>
        <translation>Aller aux &amp;armées</translation>
    </message>
    <message>
        <source>Go to the large &amp;sheet</source>
        <translation>Aller à la grande &amp;fiche</translation>
    </message>
    <message>
        <source>&amp;Battle</source>
        <translation>&amp;Bataille</translation>
    </message>
    <message>
        <source>Try every &amp;rally</source>
        <translation>Tenter tous les &amp;ralliements</translation>
    </message>
    <message>
        <source>Test every troop to &amp;move</source>
        <translation>Tester le &amp;mouvement de chaque groupe</translation>
    </message>
    <message>
        <source>End half-bound</source>
        <translation>Finir la demi-manche</translation>
    </message>
    <message>
        <source>Bring on a &amp;late unit…</source>
        <translation>Faire entrer un r&amp;enfort…</translation>
    </message>
    <message>
        <source>Scoreboard</source>
        <translation>Tableau des scores</translation>
    </message>
    <message>
        <source>Throws its own &amp;dice</source>
        <translation>Lance ses propres &amp;dés</translation>
    </message>
    <message>
        <source>&amp;Chooses its own boxes and lost Officers</source>
        <translation>&amp;Choisit ses cases et ses officiers perdus</translation>
    </message>
    <message>
        <source>&amp;Unit</source>
        <translation>&amp;Unité</translation>
    </message>
    <message>
        <source>Take off a figure</source>
        <translation>Retirer une figurine</translation>
    </message>
    <message>
        <source>Put back a figure</source>
        <translation>Remettre une figurine</translation>
    </message>
    <message>
        <source>Take off a stand</source>
        <translation>Retirer un socle</translation>
    </message>
    <message>
        <source>Put back a stand</source>
        <translation>Remettre un socle</translation>
    </message>
    <message>
        <source>Mark as falling back</source>
        <translation>Marquer en repli</translation>
    </message>
    <message>
        <source>Mark as steady</source>
        <translation>Marquer en ordre</translation>
    </message>
    <message>
        <source>&amp;Officers</source>
        <translation>&amp;Officiers</translation>
    </message>
    <message>
        <source>From the reserve to this troop</source>
        <translation>De la réserve à ce groupe</translation>
    </message>
    <message>
        <source>From this troop to the reserve</source>
        <translation>De ce groupe à la réserve</translation>
    </message>
    <message>
        <source>Umpire: add one to this troop</source>
        <translation>Arbitre&#xa0;: en ajouter un à ce groupe</translation>
    </message>
    <message>
        <source>Umpire: remove one from this troop</source>
        <translation>Arbitre&#xa0;: en retirer un de ce groupe</translation>
    </message>
    <message>
        <source>Umpire: remove one from the reserve</source>
        <translation>Arbitre&#xa0;: en retirer un de la réserve</translation>
    </message>
    <message>
        <source>Abandon this action</source>
        <translation>Abandonner cette action</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>Annuler&#xa0;: %1</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>Rétablir&#xa0;: %1</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Portée</translation>
    </message>
    <message>
        <source>Shot</source>
        <translation>Munition</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Cible</translation>
    </message>
    <message>
        <source>What is the range?</source>
        <translation>Quelle est la portée&#xa0;?</translation>
    </message>
    <message numerus="yes">
        <source>%n average (die|dice)</source>
        <translation>
            <numerusform>%n dé moyen</numerusform>
            <numerusform>%n dés moyens</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 yards</source>
        <translation>%1 yards</translation>
    </message>
    <message numerus="yes">
        <source>At most %n figure(s)</source>
        <translation>
            <numerusform>Au plus %n figurine</numerusform>
            <numerusform>Au plus %n figurines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n (man|men)</source>
        <translation>
            <numerusform>%n homme</numerusform>
            <numerusform>%n hommes</numerusform>
        </translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Commande</translation>
    </message>
    <message>
        <source>Type a command or a name</source>
        <translation>Tapez une commande ou un nom</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>This action is not saved, and does not count yet.</source>
        <translation>Cette action n’est pas enregistrée et ne compte pas encore.</translation>
    </message>
    <message>
        <source>Click the target. Escape abandons.</source>
        <translation>Cliquez sur la cible. Échap abandonne.</translation>
    </message>
    <message>
        <source>The result stands, and play may go on.</source>
        <translation>Le résultat est acquis, et le jeu peut continuer.</translation>
    </message>
    <message>
        <source>%1 as the firer sees it, counted from the front right</source>
        <translation>%1 vue par le tireur, comptée depuis l’avant droit</translation>
    </message>
    <message>
        <source>%1 with its ranks closed</source>
        <translation>%1, rangs serrés</translation>
    </message>
    <message>
        <source>own dice</source>
        <translation>ses dés</translation>
    </message>
    <message>
        <source>app&apos;s dice</source>
        <translation>dés de l’appli</translation>
    </message>
    <message>
        <source>owner picks</source>
        <translation>le joueur choisit</translation>
    </message>
    <message>
        <source>app picks</source>
        <translation>l’appli choisit</translation>
    </message>
    <message>
        <source>Support for %1, within %2</source>
        <translation>Soutien de %1, à %2</translation>
    </message>
    <message>
        <source>No support</source>
        <translation>Pas de soutien</translation>
    </message>
    <message>
        <source>End the half-bound to see whether a side is beaten.</source>
        <translation>Finissez la demi-manche pour voir si un camp est battu.</translation>
    </message>
    <message>
        <source>Muskets</source>
        <translation>Mousquets</translation>
    </message>
    <message>
        <source>All the living</source>
        <translation>Tous les vivants</translation>
    </message>
    <message>
        <source>A late unit</source>
        <translation>Un renfort</translation>
    </message>
    <message>
        <source>As the type has</source>
        <translation>Selon le type</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Figurine</translation>
    </message>
    <message>
        <source>Stand</source>
        <translation>Socle</translation>
    </message>
    <message>
        <source>Firers</source>
        <translation>Tireurs</translation>
    </message>
    <message>
        <source>Percentage</source>
        <translation>Pourcentage</translation>
    </message>
    <message>
        <source>%1 fires back at once</source>
        <translation>%1 riposte en même temps</translation>
    </message>
    <message>
        <source>A name for this percentage, then Enter</source>
        <translation>Un nom pour ce pourcentage, puis Entrée</translation>
    </message>
    <message>
        <source>What is the percentage?</source>
        <translation>Quel est le pourcentage&#xa0;?</translation>
    </message>
    <message>
        <source>Named</source>
        <translation>Nommés</translation>
    </message>
    <message>
        <source>Name this percentage…</source>
        <translation>Nommer ce pourcentage…</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Comparer à</translation>
    </message>
    <message>
        <source>Match-ups</source>
        <translation>Duels</translation>
    </message>
    <message>
        <source>Artillery</source>
        <translation>Artillerie</translation>
    </message>
    <message>
        <source>Fire depends on the firer&apos;s stands and Officers, whatever its type.</source>
        <translation>Le tir dépend des socles et des officiers du tireur, quel que soit son type.</translation>
    </message>
    <message>
        <source>Attacker</source>
        <translation>Attaquant</translation>
    </message>
    <message>
        <source>Defender</source>
        <translation>Défenseur</translation>
    </message>
    <message>
        <source>With support</source>
        <translation>Avec soutien</translation>
    </message>
    <message>
        <source>Battery</source>
        <translation>Batterie</translation>
    </message>
    <message>
        <source>Target class</source>
        <translation>Classe de cible</translation>
    </message>
    <message>
        <source>Choose a rule set that plays this.</source>
        <translation>Choisissez une règle qui le prévoit.</translation>
    </message>
    <message>
        <source>Catch-up from paper</source>
        <translation>Report depuis le papier</translation>
    </message>
    <message>
        <source>Troops</source>
        <translation>Groupes</translation>
    </message>
    <message>
        <source>Enter as one step</source>
        <translation>Saisir en une étape</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Half-bounds ended on paper</source>
        <translation>Demi-manches finies sur papier</translation>
    </message>
    <message>
        <source>In reserve</source>
        <translation>En réserve</translation>
    </message>
    <message>
        <source>Figures lost</source>
        <translation>Figurines perdues</translation>
    </message>
    <message>
        <source>What you have copied is not entered yet. Cancel again to throw it away.</source>
        <translation>Ce que vous avez recopié n’est pas encore saisi. Annulez de nouveau pour l’abandonner.</translation>
    </message>
    <message>
        <source>What to print</source>
        <translation>Quoi imprimer</translation>
    </message>
    <message>
        <source>Unit data sheets</source>
        <translation>Fiches d’unité</translation>
    </message>
    <message>
        <source>Unit cards</source>
        <translation>Cartes d’unité</translation>
    </message>
    <message>
        <source>Base labels</source>
        <translation>Étiquettes de socle</translation>
    </message>
    <message>
        <source>Umpire’s summary</source>
        <translation>Résumé de l’arbitre</translation>
    </message>
    <message>
        <source>Quick reference</source>
        <translation>Aide de jeu</translation>
    </message>
    <message>
        <source>Blank, without today’s damage</source>
        <translation>Vierges, sans les dégâts du jour</translation>
    </message>
    <message>
        <source>For whom</source>
        <translation>Pour qui</translation>
    </message>
    <message>
        <source>The whole battle</source>
        <translation>Toute la bataille</translation>
    </message>
    <message>
        <source>The whole army</source>
        <translation>Toute l’armée</translation>
    </message>
    <message>
        <source>Side: %1</source>
        <translation>Camp&#xa0;: %1</translation>
    </message>
    <message>
        <source>Player: %1</source>
        <translation>Joueur&#xa0;: %1</translation>
    </message>
    <message>
        <source>Selected units</source>
        <translation>Unités choisies</translation>
    </message>
    <message>
        <source>Making the pages…</source>
        <translation>Création des pages…</translation>
    </message>
    <message>
        <source>Print preview</source>
        <translation>Aperçu avant impression</translation>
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
        <translation>Ajuster à la largeur de la page</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Margins</source>
        <translation>Marges</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Enregistrer en PDF…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message numerus="yes">
        <source>%n page(s)</source>
        <translation>
            <numerusform>%n page</numerusform>
            <numerusform>%n pages</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Annulé.</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>Envoyé à l’imprimante.</translation>
    </message>
    <message>
        <source>Put this action right…</source>
        <translation>Corriger cette action…</translation>
    </message>
    <message>
        <source>Add a note at this moment</source>
        <translation>Ajouter une note à ce moment</translation>
    </message>
    <message>
        <source>Unit or troop</source>
        <translation>Unité ou groupe</translation>
    </message>
    <message>
        <source>Kind of action</source>
        <translation>Type d’action</translation>
    </message>
    <message>
        <source>All kinds</source>
        <translation>Tous les types</translation>
    </message>
    <message>
        <source>By hand</source>
        <translation>À la main</translation>
    </message>
    <message>
        <source>Half-bounds</source>
        <translation>Demi-manches</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Journal</translation>
    </message>
    <message>
        <source>All units</source>
        <translation>Toutes les unités</translation>
    </message>
    <message>
        <source>Before the first action</source>
        <translation>Avant la première action</translation>
    </message>
    <message>
        <source>Drag the timeline, or pick an action in the log.</source>
        <translation>Faites glisser la frise, ou choisissez une action du journal.</translation>
    </message>
    <message>
        <source>lost: %1, %2</source>
        <translation>pertes&#xa0;: %1, %2</translation>
    </message>
    <message numerus="yes">
        <source>%n Set(s)</source>
        <translation>
            <numerusform>%n pyramide</numerusform>
            <numerusform>%n pyramides</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n box(es)</source>
        <translation>
            <numerusform>%n case</numerusform>
            <numerusform>%n cases</numerusform>
        </translation>
    </message>
    <message>
        <source>No result yet</source>
        <translation>Pas encore de résultat</translation>
    </message>
    <message>
        <source>Put action %1 right</source>
        <translation>Corriger l’action %1</translation>
    </message>
    <message>
        <source>What changes</source>
        <translation>Ce qui change</translation>
    </message>
    <message>
        <source>Was</source>
        <translation>Avant</translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation>Après</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>Confirmer</translation>
    </message>
    <message>
        <source>Strike it out</source>
        <translation>La rayer</translation>
    </message>
    <message>
        <source>Amend it</source>
        <translation>La modifier</translation>
    </message>
    <message>
        <source>That action is no longer in the log.</source>
        <translation>Cette action n’est plus dans le journal.</translation>
    </message>
    <message>
        <source>Change what was wrong, and see here what comes of it.</source>
        <translation>Changez ce qui était faux, et voyez ici ce qui en résulte.</translation>
    </message>
    <message>
        <source>Action %1</source>
        <translation>Action %1</translation>
    </message>
    <message>
        <source>No longer holds. %1</source>
        <translation>Ne tient plus. %1</translation>
    </message>
    <message>
        <source>Struck out</source>
        <translation>Rayée</translation>
    </message>
    <message>
        <source>The app made a throw that was not needed before.</source>
        <translation>L’appli a fait un jet qui n’était pas nécessaire avant.</translation>
    </message>
    <message>
        <source>What the owner chose can no longer be chosen, so the app chose.</source>
        <translation>Le choix du joueur n’est plus possible, l’appli a donc choisi.</translation>
    </message>
    <message>
        <source>Not in the battle</source>
        <translation>Hors de la bataille</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Turning points</source>
        <translation>Tournants</translation>
    </message>
    <message>
        <source>Action %1 was put right. It had been: %2</source>
        <translation>L’action %1 a été corrigée. C’était&#xa0;: %2</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Palmarès</translation>
    </message>
    <message>
        <source>Battles</source>
        <translation>Batailles</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gagnées</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdues</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Nulles</translation>
    </message>
    <message>
        <source>Sets
dealt</source>
        <translation>Pyramides
infligées</translation>
    </message>
    <message>
        <source>Sets
lost</source>
        <translation>Pyramides
perdues</translation>
    </message>
    <message>
        <source>Figures
dealt</source>
        <translation>Figurines
abattues</translation>
    </message>
    <message>
        <source>Figures
lost</source>
        <translation>Figurines
perdues</translation>
    </message>
    <message>
        <source>Melees
won</source>
        <translation>Mêlées
gagnées</translation>
    </message>
    <message>
        <source>Units
lost</source>
        <translation>Unités
perdues</translation>
    </message>
    <message>
        <source>Reading session %1 of %2…</source>
        <translation>Lecture de la partie %1 sur %2…</translation>
    </message>
    <message>
        <source>Give units a player on the Armies page, and each player’s record appears here.</source>
        <translation>Donnez un joueur aux unités dans la page Armées, et le palmarès de chacun paraîtra ici.</translation>
    </message>
    <message>
        <source>Records appear here once a battle has been played.</source>
        <translation>Les palmarès paraissent ici dès qu’une bataille a été jouée.</translation>
    </message>
    <message numerus="yes">
        <source>%n session(s) could not be read.</source>
        <translation>
            <numerusform>%n partie n’a pas pu être lue.</numerusform>
            <numerusform>%n parties n’ont pas pu être lues.</numerusform>
        </translation>
    </message>
    <message>
        <source>against %1</source>
        <translation>contre %1</translation>
    </message>
    <message>
        <source>Sessions</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Plateau</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Graphiques</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>Compte rendu…</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>Rejouer d’ici</translation>
    </message>
    <message>
        <source>Replay, read-only</source>
        <translation>Relecture seule</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Page web</translation>
    </message>
    <message>
        <source>Markdown for a blog</source>
        <translation>Markdown pour un blog</translation>
    </message>
    <message>
        <source>CSV, a row an action</source>
        <translation>CSV, une ligne par action</translation>
    </message>
    <message>
        <source>Print the sheets at this moment…</source>
        <translation>Imprimer les fiches à ce moment…</translation>
    </message>
    <message>
        <source>Undone.</source>
        <translation>Annulé.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>The note has been added.</source>
        <translation>La note a été ajoutée.</translation>
    </message>
    <message>
        <source>Action %1 has been put right.</source>
        <translation>L’action %1 a été corrigée.</translation>
    </message>
    <message>
        <source>Battlesheet sessions</source>
        <translation>Parties Battlesheet</translation>
    </message>
    <message>
        <source>Show deleted sessions</source>
        <translation>Afficher les parties supprimées</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revoir</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renommer…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Récupérer</translation>
    </message>
    <message>
        <source>Review a finished sample</source>
        <translation>Revoir un exemple terminé</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importer…</translation>
    </message>
    <message>
        <source>No deleted session was found.</source>
        <translation>Aucune partie supprimée n’a été trouvée.</translation>
    </message>
    <message>
        <source>No session was found. Every battle that you start appears here; or review the finished sample.</source>
        <translation>Aucune partie trouvée. Chaque bataille commencée paraît ici&#xa0;; ou revoyez l’exemple terminé.</translation>
    </message>
    <message>
        <source>“%1” has been deleted.</source>
        <translation>«&#xa0;%1&#xa0;» a été supprimée.</translation>
    </message>
    <message>
        <source>“%1” is back.</source>
        <translation>«&#xa0;%1&#xa0;» est de retour.</translation>
    </message>
    <message>
        <source>Armies’ records</source>
        <translation>Palmarès des armées</translation>
    </message>
    <message>
        <source>Players’ records</source>
        <translation>Palmarès des joueurs</translation>
    </message>
    <message>
        <source>Units’ service</source>
        <translation>États de service des unités</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Arm</source>
        <translation>Arme</translation>
    </message>
    <message>
        <source>Infantry</source>
        <translation>Infanterie</translation>
    </message>
    <message>
        <source>Cavalry</source>
        <translation>Cavalerie</translation>
    </message>
    <message>
        <source>Rule set</source>
        <translation>Règle</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Description</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Fiche</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>Pyramides</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Rangées</translation>
    </message>
    <message>
        <source>Rows start at</source>
        <translation>Début des rangées</translation>
    </message>
    <message>
        <source>Systems played</source>
        <translation>Systèmes joués</translation>
    </message>
    <message>
        <source>Pyramid sheets</source>
        <translation>Fiches à pyramides</translation>
    </message>
    <message>
        <source>Officers and control</source>
        <translation>Officiers et contrôle</translation>
    </message>
    <message>
        <source>Loss Number</source>
        <translation>Seuil de pertes</translation>
    </message>
    <message>
        <source>Winner of a melee</source>
        <translation>Vainqueur d’une mêlée</translation>
    </message>
    <message>
        <source>Volleys</source>
        <translation>Salves</translation>
    </message>
    <message>
        <source>Combat Value</source>
        <translation>Valeur de combat</translation>
    </message>
    <message>
        <source>Heavy</source>
        <translation>Lourde</translation>
    </message>
    <message>
        <source>Evades</source>
        <translation>Esquive</translation>
    </message>
    <message>
        <source>Figures a stand</source>
        <translation>Figurines par socle</translation>
    </message>
    <message>
        <source>Dice, %1</source>
        <translation>Dés, %1</translation>
    </message>
    <message>
        <source>Unit types</source>
        <translation>Types d’unité</translation>
    </message>
    <message>
        <source>Name of a new type, which starts as the selected one</source>
        <translation>Nom d’un nouveau type, copié de celui qui est choisi</translation>
    </message>
    <message>
        <source>Officers for each troop</source>
        <translation>Officiers par groupe</translation>
    </message>
    <message>
        <source>Base level</source>
        <translation>Niveau de base</translation>
    </message>
    <message>
        <source>For each Officer</source>
        <translation>Par officier</translation>
    </message>
    <message>
        <source>Move after a failed test</source>
        <translation>Mouvement après un échec</translation>
    </message>
    <message>
        <source>For each standing Set</source>
        <translation>Par pyramide debout</translation>
    </message>
    <message>
        <source>For each stand</source>
        <translation>Par socle</translation>
    </message>
    <message>
        <source>For support</source>
        <translation>Pour le soutien</translation>
    </message>
    <message>
        <source>Range of support</source>
        <translation>Portée du soutien</translation>
    </message>
    <message>
        <source>Second bite above</source>
        <translation>Second coup au-dessus de</translation>
    </message>
    <message>
        <source>Evading: one hit up to</source>
        <translation>Esquive&#xa0;: une touche jusqu’à</translation>
    </message>
    <message>
        <source>For each enemy Set lost</source>
        <translation>Par pyramide ennemie perdue</translation>
    </message>
    <message>
        <source>Fire, for each stand</source>
        <translation>Tir, par socle</translation>
    </message>
    <message>
        <source>Control passed</source>
        <translation>Contrôle réussi</translation>
    </message>
    <message>
        <source>Control failed</source>
        <translation>Contrôle raté</translation>
    </message>
    <message>
        <source>Extra for a heavy stand</source>
        <translation>Bonus par socle lourd</translation>
    </message>
    <message>
        <source>Per cent of T</source>
        <translation>Pour cent de T</translation>
    </message>
    <message>
        <source>Ranks counted</source>
        <translation>Rangs comptés</translation>
    </message>
    <message>
        <source>Faces of the die</source>
        <translation>Faces du dé</translation>
    </message>
    <message>
        <source>Maximum for A, B, C</source>
        <translation>Maximum pour A, B, C</translation>
    </message>
    <message>
        <source>Canister: dice fewer</source>
        <translation>Mitraille&#xa0;: dés en moins</translation>
    </message>
    <message>
        <source>Canister: maximum times</source>
        <translation>Mitraille&#xa0;: maximum fois</translation>
    </message>
    <message>
        <source>Divide the range by</source>
        <translation>Diviser la portée par</translation>
    </message>
    <message>
        <source>Divide the casualties by</source>
        <translation>Diviser les pertes par</translation>
    </message>
    <message>
        <source>Yards to a table unit</source>
        <translation>Yards par unité de table</translation>
    </message>
    <message>
        <source>Each battery&apos;s dice for ball are with the unit types.</source>
        <translation>Les dés de boulet de chaque batterie sont avec les types d’unité.</translation>
    </message>
    <message>
        <source>Postures</source>
        <translation>Formations</translation>
    </message>
    <message>
        <source>Canister only</source>
        <translation>Mitraille seule</translation>
    </message>
    <message>
        <source>Named modifiers</source>
        <translation>Modificateurs nommés</translation>
    </message>
    <message>
        <source>Modifier</source>
        <translation>Modificateur</translation>
    </message>
    <message>
        <source>Named percentages</source>
        <translation>Pourcentages nommés</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Général</translation>
    </message>
    <message>
        <source>Factors</source>
        <translation>Facteurs</translation>
    </message>
    <message>
        <source>Rule sets</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>See the odds</source>
        <translation>Voir les chances</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Règles maison</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Intégrées</translation>
    </message>
    <message>
        <source>%1 (house rules)</source>
        <translation>%1 (règles maison)</translation>
    </message>
    <message>
        <source>This rule set is built in. Duplicate it to make house rules of your own.</source>
        <translation>Cette règle est intégrée. Dupliquez-la pour faire vos règles maison.</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Bataille</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Chances</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;New battle…</source>
        <translation>&amp;Nouvelle bataille…</translation>
    </message>
    <message>
        <source>&amp;Welcome page and samples</source>
        <translation>&amp;Accueil et exemples</translation>
    </message>
    <message>
        <source>&amp;Back up the library…</source>
        <translation>&amp;Sauvegarder la bibliothèque…</translation>
    </message>
    <message>
        <source>&amp;Restore a backup…</source>
        <translation>&amp;Restaurer une sauvegarde…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>It plays the pyramid data sheets of Wally Simon (PW Review, July 1996), the artillery rules in Donald Featherstone&apos;s Wargamer&apos;s Newsletter 141 (1973), and the 1:1 losses of paperbattles.it.</source>
        <translation>Il joue les fiches à pyramides de Wally Simon (PW Review, juillet 1996), les règles d’artillerie du Wargamer’s Newsletter 141 de Donald Featherstone (1973) et les pertes au 1:1 de paperbattles.it.</translation>
    </message>
    <message>
        <source>German, French and Italian are machine-translated. The manual is in English.</source>
        <translation>L’allemand, le français et l’italien sont traduits automatiquement. Le manuel est en anglais.</translation>
    </message>
    <message>
        <source>About Battlesheet</source>
        <translation>À propos de Battlesheet</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manuel</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Raccourcis</translation>
    </message>
    <message>
        <source>Printing</source>
        <translation>Impression</translation>
    </message>
    <message>
        <source>Backups and limits</source>
        <translation>Sauvegardes et limites</translation>
    </message>
    <message>
        <source>Command line</source>
        <translation>Ligne de commande</translation>
    </message>
    <message>
        <source>A battle&apos;s own keys are listed while it is in view.</source>
        <translation>Les touches d’une bataille sont listées quand elle est affichée.</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;ide</translation>
    </message>
    <message>
        <source>About Qt</source>
        <translation>À propos de Qt</translation>
    </message>
    <message>
        <source>Carry on in a copy…</source>
        <translation>Continuer dans une copie…</translation>
    </message>
    <message>
        <source>Keep it aside and start a new library</source>
        <translation>La mettre de côté et en créer une nouvelle</translation>
    </message>
    <message>
        <source>Restore the backup of %1</source>
        <translation>Restaurer la sauvegarde du %1</translation>
    </message>
    <message>
        <source>Nothing more can be saved for now.</source>
        <translation>Plus rien ne peut être enregistré pour l’instant.</translation>
    </message>
    <message>
        <source>The library cannot be opened.</source>
        <translation>Impossible d’ouvrir la bibliothèque.</translation>
    </message>
    <message>
        <source>Battlesheet libraries</source>
        <translation>Bibliothèques Battlesheet</translation>
    </message>
    <message>
        <source>Back up the library</source>
        <translation>Sauvegarder la bibliothèque</translation>
    </message>
    <message>
        <source>A checked copy of the library is in %1.</source>
        <translation>Une copie vérifiée de la bibliothèque est dans %1.</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Restaurer une sauvegarde</translation>
    </message>
    <message>
        <source>Carry on in a copy</source>
        <translation>Continuer dans une copie</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>Im&amp;primer…</translation>
    </message>
    <message>
        <source>Catch &amp;up from paper…</source>
        <translation>Reporter &amp;depuis le papier…</translation>
    </message>
    <message>
        <source>Re&amp;view or put right…</source>
        <translation>R&amp;evoir ou corriger…</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Enregistré</translation>
    </message>
    <message>
        <source>Not saving</source>
        <translation>Non enregistré</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>Translations are machine-translated</source>
        <translation>Les traductions sont automatiques</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>A&amp;grandir</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>&amp;Réduire</translation>
    </message>
    <message>
        <source>&amp;Usual size</source>
        <translation>Taille &amp;normale</translation>
    </message>
    <message>
        <source>Show the o&amp;dds</source>
        <translation>Afficher les &amp;chances</translation>
    </message>
    <message>
        <source>Show inches as &amp;centimetres</source>
        <translation>Afficher les &amp;pouces en centimètres</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>&amp;Apparence</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Langue</translation>
    </message>
    <message>
        <source>Track damage during a game, print unit data sheets and review past sessions. There is no Save: every action is stored as you play.</source>
        <translation>Suivez les dégâts en cours de jeu, imprimez les fiches d’unité et revoyez vos parties. Rien à enregistrer&#xa0;: chaque action l’est aussitôt.</translation>
    </message>
    <message>
        <source>Your battles</source>
        <translation>Vos batailles</translation>
    </message>
    <message>
        <source>Continue: %1</source>
        <translation>Continuer&#xa0;: %1</translation>
    </message>
    <message>
        <source>Choose the rules and two armies of your own.</source>
        <translation>Choisissez les règles et deux de vos armées.</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Exemples</translation>
    </message>
    <message>
        <source>Replay a whole battle, and see its charts and its report.</source>
        <translation>Revoyez toute une bataille, ses graphiques et son compte rendu.</translation>
    </message>
    <message numerus="yes">
        <source>%n Set(s) standing</source>
        <translation>
            <numerusform>%n pyramide debout</numerusform>
            <numerusform>%n pyramides debout</numerusform>
        </translation>
    </message>
    <message>
        <source>fired</source>
        <translation>a tiré</translation>
    </message>
    <message>
        <source>fought</source>
        <translation>a combattu</translation>
    </message>
    <message>
        <source>moves in full</source>
        <translation>avance pleinement</translation>
    </message>
    <message>
        <source>moves only %1</source>
        <translation>n’avance que de %1</translation>
    </message>
    <message>
        <source>no harm</source>
        <translation>aucun dégât</translation>
    </message>
    <message>
        <source>A Set is lost: %1</source>
        <translation>Pyramide perdue&#xa0;: %1</translation>
    </message>
    <message>
        <source>Falls back: %1</source>
        <translation>Se replie&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 evades</source>
        <translation>%1 esquive</translation>
    </message>
    <message>
        <source>Sets likely to be lost: %1, %2</source>
        <translation>Pyramides perdues en moyenne&#xa0;: %1, %2</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 gagne</translation>
    </message>
    <message>
        <source>no winner</source>
        <translation>pas de vainqueur</translation>
    </message>
    <message>
        <source>%1 wins %2 alone, %3 with %4 in support</source>
        <translation>%1 gagne à %2 seule, à %3 avec le soutien de %4</translation>
    </message>
    <message>
        <source>The charge goes in: %1</source>
        <translation>La charge aboutit&#xa0;: %1</translation>
    </message>
    <message>
        <source>lowest morale %1</source>
        <translation>moral le plus bas %1</translation>
    </message>
    <message>
        <source>Another window has just changed this battle. Look at it, then try again.</source>
        <translation>Une autre fenêtre vient de modifier cette bataille. Regardez-la, puis réessayez.</translation>
    </message>
    <message>
        <source>The library has been moved or removed.</source>
        <translation>La bibliothèque a été déplacée ou supprimée.</translation>
    </message>
    <message>
        <source>The library or its folder is read-only, or it has been replaced.</source>
        <translation>La bibliothèque ou son dossier est en lecture seule, ou elle a été remplacée.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>Le disque est plein.</translation>
    </message>
    <message numerus="yes">
        <source>%n stand(s)</source>
        <translation>
            <numerusform>%n socle</numerusform>
            <numerusform>%n socles</numerusform>
        </translation>
    </message>
    <message>
        <source>with support</source>
        <translation>avec soutien</translation>
    </message>
    <message>
        <source>evades</source>
        <translation>esquive</translation>
    </message>
    <message>
        <source>Casualties</source>
        <translation>Pertes</translation>
    </message>
    <message>
        <source>Attacker: %1. Defender: %2.</source>
        <translation>Attaquant&#xa0;: %1. Défenseur&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Each row attacks each column. The percentage is the attacker&apos;s chance to win.</source>
        <translation>Chaque ligne attaque chaque colonne. Le pourcentage est la chance de victoire de l’attaquant.</translation>
    </message>
    <message>
        <source>The pair of numbers is the Sets that attacker and defender can expect to lose. A dash: it will not attack.</source>
        <translation>Les deux nombres sont les pyramides que l’attaquant et le défenseur perdent en moyenne. Un tiret&#xa0;: pas d’attaque.</translation>
    </message>
    <message>
        <source>Attacker wins</source>
        <translation>L’attaquant gagne</translation>
    </message>
    <message>
        <source>Defender wins</source>
        <translation>Le défenseur gagne</translation>
    </message>
    <message>
        <source>Attacker&apos;s Sets lost</source>
        <translation>Pyramides perdues par l’attaquant</translation>
    </message>
    <message>
        <source>Defender&apos;s Sets lost</source>
        <translation>Pyramides perdues par le défenseur</translation>
    </message>
    <message>
        <source>%1 on a target of class %2.</source>
        <translation>%1 sur une cible de classe %2.</translation>
    </message>
    <message>
        <source>Ball takes over at %1.</source>
        <translation>Le boulet l’emporte à partir de %1.</translation>
    </message>
    <message>
        <source>Ball never takes over.</source>
        <translation>Le boulet ne l’emporte jamais.</translation>
    </message>
    <message>
        <source>The figures that the target can expect to lose. At least four throws in five fall within the spread.</source>
        <translation>Les figurines que la cible perd en moyenne. Au moins quatre jets sur cinq tombent dans la fourchette.</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Fourchette</translation>
    </message>
    <message>
        <source>One shot at a fresh unit whose troop has the usual Officers.</source>
        <translation>Un tir sur une unité fraîche dont le groupe a ses officiers habituels.</translation>
    </message>
    <message>
        <source>The boxes that the target can expect to lose. Beneath: the chance that it loses a Set, and that it falls back.</source>
        <translation>Les cases que la cible perd en moyenne. Dessous&#xa0;: la chance qu’elle perde une pyramide, et qu’elle se replie.</translation>
    </message>
    <message>
        <source>Boxes lost</source>
        <translation>Cases perdues</translation>
    </message>
    <message>
        <source>Loses a Set</source>
        <translation>Perd une pyramide</translation>
    </message>
    <message>
        <source>Falls back</source>
        <translation>Se replie</translation>
    </message>
    <message>
        <source>Against the first rule set: ▲ higher, ▼ lower, • otherwise different.</source>
        <translation>Par rapport à la première règle&#xa0;: ▲ plus haut, ▼ plus bas, • autre différence.</translation>
    </message>
    <message>
        <source>The second rule set gives the same as the first.</source>
        <translation>La seconde règle donne la même chose que la première.</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Sides</source>
        <translation>Camps</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Bounds</source>
        <translation>Manches</translation>
    </message>
    <message>
        <source>%1 st</source>
        <extracomment>Short for &quot;3 stands&quot;, on a small card</extracomment>
        <translation>%1 s.</translation>
    </message>
    <message>
        <source>malus %1</source>
        <translation>malus %1</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>Pyr. %1</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1 pour %2</translation>
    </message>
    <message>
        <source>Move %1, or %2 if the control test fails.</source>
        <translation>Mouvement %1, ou %2 si le test de contrôle échoue.</translation>
    </message>
    <message>
        <source>Morale with %1 Sets standing: %2.</source>
        <translation>Moral avec %1 pyramides debout&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Each Officer adds %1 to morale.</source>
        <translation>Chaque officier ajoute %1 au moral.</translation>
    </message>
    <message>
        <source>Each Officer adds %1 to melee.</source>
        <translation>Chaque officier ajoute %1 en mêlée.</translation>
    </message>
    <message>
        <source>Each stand lost takes %1 off fire (%2 if the control test fails).</source>
        <translation>Chaque socle perdu retire %1 au tir (%2 si le test de contrôle échoue).</translation>
    </message>
    <message>
        <source>Each stand lost takes %1 off melee and %2 off the score.</source>
        <translation>Chaque socle perdu retire %1 à la mêlée et %2 au score.</translation>
    </message>
    <message>
        <source>%1 (continued)</source>
        <translation>%1 (suite)</translation>
    </message>
    <message>
        <source>at full strength</source>
        <translation>à effectif complet</translation>
    </message>
    <message>
        <source>blank sheets</source>
        <translation>fiches vierges</translation>
    </message>
    <message>
        <source>before the first action</source>
        <translation>avant la première action</translation>
    </message>
    <message>
        <source>as of bound %1 (%2 to act), action %3</source>
        <translation>à la manche %1 (%2 joue), action %3</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Page %1 sur %2</translation>
    </message>
    <message>
        <source>The printer did not take the pages.</source>
        <translation>L’imprimante n’a pas accepté les pages.</translation>
    </message>
    <message>
        <source>A half-bound</source>
        <translation>Une demi-manche</translation>
    </message>
    <message>
        <source>A side is beaten when a half-bound ends with its Loss Number of Sets lost: %1 of T, rounded up. T = its stands + %2 × its heavy stands.</source>
        <translation>Un camp est battu si, en fin de demi-manche, ses pyramides perdues atteignent son seuil de pertes&#xa0;: %1 de T, arrondi au-dessus. T = ses socles + %2 × ses socles lourds.</translation>
    </message>
    <message>
        <source>A side is beaten when a half-bound ends with all its units destroyed.</source>
        <translation>Un camp est battu si, en fin de demi-manche, toutes ses unités sont détruites.</translation>
    </message>
    <message>
        <source>A test is passed on percentage dice equal to or under its level.</source>
        <translation>Un test réussit si les dés de pourcentage ne dépassent pas son niveau.</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Touches</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Rangée</translation>
    </message>
    <message>
        <source>Most boxes</source>
        <translation>Cases au plus</translation>
    </message>
    <message>
        <source>The owner crosses an open box on that row, in any Set, and the triangle beneath it.</source>
        <translation>Le joueur raye une case libre de cette rangée, dans n’importe quelle pyramide, et le triangle dessous.</translation>
    </message>
    <message>
        <source>The owner crosses an open box on that row, in the first Set standing, and the triangle beneath it.</source>
        <translation>Le joueur raye une case libre de cette rangée, dans la première pyramide debout, et le triangle dessous.</translation>
    </message>
    <message>
        <source>With no such box, the hit climbs a row. A Set is lost with its top box, and a unit with its last Set or figure.</source>
        <translation>S’il n’y en a pas, la touche monte d’une rangée. Une pyramide tombe avec son sommet, une unité avec sa dernière pyramide ou figurine.</translation>
    </message>
    <message>
        <source>Control = %1 + %2 × the troop’s Officers. A troop tests to move, and a unit to fire or to close.</source>
        <translation>Contrôle = %1 + %2 × officiers du groupe. Un groupe teste pour bouger, une unité pour tirer ou aller au contact.</translation>
    </message>
    <message>
        <source>If it fails, a troop moves only %1, and a unit that would close halts.</source>
        <translation>En cas d’échec, un groupe n’avance que de %1, et une unité qui charge s’arrête.</translation>
    </message>
    <message>
        <source>Hit = stands × %1 (× %2 if the control test fails) + modifiers + percentage dice.</source>
        <translation>Touche = socles × %1 (× %2 si le contrôle échoue) + modificateurs + dés de pourcentage.</translation>
    </message>
    <message>
        <source>Hit = stands × %1 + modifiers + percentage dice.</source>
        <translation>Touche = socles × %1 + modificateurs + dés de pourcentage.</translation>
    </message>
    <message>
        <source>Hit = modifiers + percentage dice.</source>
        <translation>Touche = modificateurs + dés de pourcentage.</translation>
    </message>
    <message>
        <source>Second bite: while the factor is over %1, deal a top-row hit and take %1 off it. Throw for the rest.</source>
        <translation>Second coup&#xa0;: tant que le facteur dépasse %1, infligez une touche au sommet et retirez-lui %1. Lancez pour le reste.</translation>
    </message>
    <message>
        <source>Morale = %1 + %2 × Sets standing + %3 × the troop’s Officers.</source>
        <translation>Moral = %1 + %2 × pyramides debout + %3 × officiers du groupe.</translation>
    </message>
    <message>
        <source>Test when fire crosses any box.</source>
        <translation>Testez quand un tir raye une case.</translation>
    </message>
    <message>
        <source>Test when fire takes a whole Set.</source>
        <translation>Testez quand un tir prend une pyramide entière.</translation>
    </message>
    <message>
        <source>A unit that fails falls back, and cannot fire, close, attack or support until it passes a test to rally.</source>
        <translation>Une unité qui échoue se replie, et ne peut ni tirer, ni charger, ni attaquer, ni soutenir avant d’être ralliée.</translation>
    </message>
    <message>
        <source>A failed morale test costs the side an Officer. A failed rally does not.</source>
        <translation>Un test de moral raté coûte un officier au camp. Un ralliement raté, non.</translation>
    </message>
    <message>
        <source>One friend within %1 may support, for %2, if it passes a morale test.</source>
        <translation>Une unité amie à %1 peut soutenir, pour %2, si elle réussit un test de moral.</translation>
    </message>
    <message>
        <source>If it fails, its side loses an Officer.</source>
        <translation>Si elle échoue, son camp perd un officier.</translation>
    </message>
    <message>
        <source>Both strike at once. Hit = CV + %1 × stands + %2 × Officers + modifiers + percentage dice.</source>
        <translation>Les deux frappent ensemble. Touche = VC + %1 × socles + %2 × officiers + modificateurs + dés de pourcentage.</translation>
    </message>
    <message>
        <source>Both strike at once. Hit = CV + %1 × stands + modifiers + percentage dice.</source>
        <translation>Les deux frappent ensemble. Touche = VC + %1 × socles + modificateurs + dés de pourcentage.</translation>
    </message>
    <message>
        <source>Both strike at once. Hit = modifiers + percentage dice.</source>
        <translation>Les deux frappent ensemble. Touche = modificateurs + dés de pourcentage.</translation>
    </message>
    <message>
        <source>Score = CV + %1 × stands + %2 × the enemy’s Sets lost + percentage dice. The higher wins; throw a tie again.</source>
        <translation>Score = VC + %1 × socles + %2 × pyramides ennemies perdues + dés de pourcentage. Le plus haut gagne&#xa0;; relancez les égalités.</translation>
    </message>
    <message>
        <source>The loser falls back.</source>
        <translation>Le perdant se replie.</translation>
    </message>
    <message>
        <source>One of the loser’s Officers deserts to the winner’s reserve.</source>
        <translation>Un officier du perdant déserte vers la réserve du vainqueur.</translation>
    </message>
    <message>
        <source>%1 cannot attack a higher CV, and evades it: one row-1 hit on a throw up to %2, and else two.</source>
        <translation>%1 ne peut attaquer une VC supérieure, et l’esquive&#xa0;: une touche en rangée 1 sur un jet jusqu’à %2, sinon deux.</translation>
    </message>
    <message>
        <source>CV</source>
        <translation>VC</translation>
    </message>
    <message>
        <source>throw − range</source>
        <translation>jet − portée</translation>
    </message>
    <message>
        <source>throw − range ÷ %1</source>
        <translation>jet − portée ÷ %1</translation>
    </message>
    <message>
        <source>Casualties = %1, rounded down, up to the maximum. The dice show %2.</source>
        <translation>Pertes = %1, arrondi au-dessous, jusqu’au maximum. Les dés portent %2.</translation>
    </message>
    <message>
        <source>Ball / canister</source>
        <translation>Boulet / mitraille</translation>
    </message>
    <message>
        <source>%1, dice</source>
        <translation>%1, dés</translation>
    </message>
    <message>
        <source>Maximum, figures</source>
        <translation>Maximum, figurines</translation>
    </message>
    <message>
        <source>%1 (canister only)</source>
        <translation>%1 (mitraille seule)</translation>
    </message>
    <message>
        <source>Losses = firers × percentage, rounded to one decimal. The whole part is the figures that fall.</source>
        <translation>Pertes = tireurs × pourcentage, arrondi à une décimale. La partie entière donne les figurines qui tombent.</translation>
    </message>
    <message>
        <source>The target keeps the tenths, and adds them to the next volley on it.</source>
        <translation>La cible garde les dixièmes, et les ajoute à la salve suivante.</translation>
    </message>
    <message>
        <source>The tenths are dropped.</source>
        <translation>Les dixièmes sont ignorés.</translation>
    </message>
    <message>
        <source>Five tenths or more fell one more figure.</source>
        <translation>Cinq dixièmes ou plus abattent une figurine de plus.</translation>
    </message>
    <message>
        <source>The tenths digit is the stride, with 0 as 10. Count living figures from file 1 along the first %1 ranks, round and round, and fell one at each stride. Then close ranks.</source>
        <translation>Le chiffre des dixièmes est le pas, 0 valant 10. Comptez les vivants depuis la file 1 sur les %1 premiers rangs, en boucle&#xa0;; un tombe à chaque pas. Puis serrez les rangs.</translation>
    </message>
    <message>
        <source>A stand comes off for each stand’s worth of figures lost. The rest is the malus, carried to the next loss.</source>
        <translation>Un socle est retiré pour chaque socle entier de pertes. Le reste est le malus, reporté à la perte suivante.</translation>
    </message>
    <message>
        <source>T %1</source>
        <translation>T %1</translation>
    </message>
    <message>
        <source>Loss Number %1</source>
        <translation>Seuil de pertes %1</translation>
    </message>
    <message>
        <source>%1 of %2 units lost</source>
        <translation>%1 unités perdues sur %2</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unité</translation>
    </message>
    <message>
        <source>Bounds played</source>
        <translation>Manches jouées</translation>
    </message>
    <message>
        <source>CV %1</source>
        <translation>VC %1</translation>
    </message>
    <message>
        <source>ball %1/%2/%3 dice</source>
        <translation>boulet %1/%2/%3 dés</translation>
    </message>
    <message>
        <source>fire %1 (%2)</source>
        <translation>tir %1 (%2)</translation>
    </message>
    <message>
        <source>fire %1</source>
        <translation>tir %1</translation>
    </message>
    <message>
        <source>melee %1</source>
        <translation>mêlée %1</translation>
    </message>
    <message>
        <source>score %1</source>
        <translation>score %1</translation>
    </message>
    <message numerus="yes">
        <source>%n firer(s)</source>
        <translation>
            <numerusform>%n tireur</numerusform>
            <numerusform>%n tireurs</numerusform>
        </translation>
    </message>
    <message>
        <source>Malus</source>
        <translation>Malus</translation>
    </message>
    <message>
        <source>Tenths</source>
        <translation>Dixièmes</translation>
    </message>
    <message numerus="yes">
        <source>%n figure(s) a stand</source>
        <translation>
            <numerusform>%n figurine par socle</numerusform>
            <numerusform>%n figurines par socle</numerusform>
        </translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Pertes</translation>
    </message>
    <message>
        <source>Sets lost</source>
        <translation>Pyramides perdues</translation>
    </message>
    <message>
        <source>Loss Number %1: %2</source>
        <translation>Seuil de pertes %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Full strength %1: %2</source>
        <translation>Effectif complet %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Harm by unit: %1</source>
        <translation>Dégâts par unité&#xa0;: %1</translation>
    </message>
    <message>
        <source>Dealt</source>
        <translation>Infligés</translation>
    </message>
    <message>
        <source>Taken</source>
        <translation>Subis</translation>
    </message>
    <message>
        <source>Dice against expectation</source>
        <translation>Dés par rapport à l’attendu</translation>
    </message>
    <message>
        <source>Points better than average</source>
        <translation>Écart à la moyenne</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>Cases</translation>
    </message>
    <message numerus="yes">
        <source>%n figure(s)</source>
        <translation>
            <numerusform>%n figurine</numerusform>
            <numerusform>%n figurines</numerusform>
        </translation>
    </message>
    <message>
        <source>The most one-sided half-bound goes against %1, by %2.</source>
        <translation>La demi-manche la plus inégale est en défaveur de %1, de %2.</translation>
    </message>
    <message>
        <source>The tide turns against %1.</source>
        <translation>Le vent tourne contre %1.</translation>
    </message>
    <message>
        <source>Half-way to defeat for %1, with %2 lost.</source>
        <translation>À mi-chemin de la défaite pour %1, avec une perte de %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 did the most harm: %n box(es).</source>
        <translation>
            <numerusform>%1 a fait le plus de dégâts&#xa0;: %n case.</numerusform>
            <numerusform>%1 a fait le plus de dégâts&#xa0;: %n cases.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 felled the most: %n figure(s).</source>
        <translation>
            <numerusform>%1 en a abattu le plus&#xa0;: %n figurine.</numerusform>
            <numerusform>%1 en a abattu le plus&#xa0;: %n figurines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 won %n melee(s).</source>
        <translation>
            <numerusform>%1 a gagné %n mêlée.</numerusform>
            <numerusform>%1 a gagné %n mêlées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 destroyed %n unit(s).</source>
        <translation>
            <numerusform>%1 a détruit %n unité.</numerusform>
            <numerusform>%1 a détruit %n unités.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 passed %n morale test(s) and failed none.</source>
        <translation>
            <numerusform>%1 a réussi %n test de moral sans en rater.</numerusform>
            <numerusform>%1 a réussi %n tests de moral sans en rater.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 lost %n box(es) and stayed on the table.</source>
        <translation>
            <numerusform>%1 a perdu %n case et a tenu la table.</numerusform>
            <numerusform>%1 a perdu %n cases et a tenu la table.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 lost %n figure(s) and stayed on the table.</source>
        <translation>
            <numerusform>%1 a perdu %n figurine et a tenu la table.</numerusform>
            <numerusform>%1 a perdu %n figurines et a tenu la table.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lucky dice for %1: %2 points a throw over %n throw(s).</source>
        <translation>
            <numerusform>Dés chanceux pour %1&#xa0;: %2 points par jet sur %n jet.</numerusform>
            <numerusform>Dés chanceux pour %1&#xa0;: %2 points par jet sur %n jets.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Unlucky dice for %1: %2 points a throw over %n throw(s).</source>
        <translation>
            <numerusform>Dés malchanceux pour %1&#xa0;: %2 points par jet sur %n jet.</numerusform>
            <numerusform>Dés malchanceux pour %1&#xa0;: %2 points par jet sur %n jets.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ordinary dice for %1: %2 points a throw over %n throw(s).</source>
        <translation>
            <numerusform>Dés ordinaires pour %1&#xa0;: %2 points par jet sur %n jet.</numerusform>
            <numerusform>Dés ordinaires pour %1&#xa0;: %2 points par jet sur %n jets.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tests passed: %1 of %2, where %3 were expected.</source>
        <translation>Tests réussis&#xa0;: %1 sur %2, pour %3 attendus.</translation>
    </message>
    <message numerus="yes">
        <source>%n half-bound(s)</source>
        <translation>
            <numerusform>%n demi-manche</numerusform>
            <numerusform>%n demi-manches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n action(s)</source>
        <translation>
            <numerusform>%n action</numerusform>
            <numerusform>%n actions</numerusform>
        </translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Unités</translation>
    </message>
    <message>
        <source>Units destroyed</source>
        <translation>Unités détruites</translation>
    </message>
    <message>
        <source>Officers left</source>
        <translation>Officiers restants</translation>
    </message>
    <message>
        <source>Mentioned in dispatches</source>
        <translation>Cités à l’ordre du jour</translation>
    </message>
    <message>
        <source>Who had the luck</source>
        <translation>Qui a eu la chance</translation>
    </message>
    <message>
        <source>Orders of battle</source>
        <translation>Ordres de bataille</translation>
    </message>
    <message>
        <source>State</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Final sheet</source>
        <translation>Fiche finale</translation>
    </message>
    <message>
        <source>After-action report</source>
        <translation>Compte rendu de bataille</translation>
    </message>
    <message>
        <source>Every action appears here, with its sum.</source>
        <translation>Chaque action paraît ici, avec son calcul.</translation>
    </message>
    <message>
        <source>Before the throws</source>
        <translation>Avant les jets</translation>
    </message>
    <message>
        <source>crossed</source>
        <translation>rayée</translation>
    </message>
    <message>
        <source>open</source>
        <comment>a box</comment>
        <translation>libre</translation>
    </message>
    <message>
        <source>may be chosen</source>
        <translation>peut être choisie</translation>
    </message>
    <message>
        <source>Show deleted (%1)</source>
        <translation>Afficher les supprimées (%1)</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Supprimées</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurer</translation>
    </message>
    <message>
        <source>%1 in reserve</source>
        <translation>%1 en réserve</translation>
    </message>
    <message numerus="yes">
        <source>%n musket(s)</source>
        <translation>
            <numerusform>%n mousquet</numerusform>
            <numerusform>%n mousquets</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 carried</source>
        <translation>report %1</translation>
    </message>
    <message>
        <source>Troops and units</source>
        <translation>Groupes et unités</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>Touche</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Camp</translation>
    </message>
    <message>
        <source>From</source>
        <translation>De</translation>
    </message>
    <message>
        <source>To</source>
        <translation>À</translation>
    </message>
    <message>
        <source>Posture</source>
        <translation>Formation</translation>
    </message>
    <message>
        <source>Firers in reply</source>
        <translation>Tireurs en riposte</translation>
    </message>
    <message>
        <source>Percentage in reply</source>
        <translation>Pourcentage en riposte</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Its modifiers</source>
        <translation>Ses modificateurs</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Pyramide</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Case</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Frise</translation>
    </message>
    <message>
        <source>Back a half-bound (Page Up)</source>
        <translation>Reculer d’une demi-manche (Page précédente)</translation>
    </message>
    <message>
        <source>Back an action (Left)</source>
        <translation>Reculer d’une action (Gauche)</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a replay</comment>
        <translation>Lecture</translation>
    </message>
    <message>
        <source>Play or pause (Space)</source>
        <translation>Lecture ou pause (Espace)</translation>
    </message>
    <message>
        <source>On an action (Right)</source>
        <translation>Avancer d’une action (Droite)</translation>
    </message>
    <message>
        <source>On a half-bound (Page Down)</source>
        <translation>Avancer d’une demi-manche (Page suivante)</translation>
    </message>
    <message>
        <source>Hits go</source>
        <translation>Les touches vont</translation>
    </message>
    <message>
        <source>in any Set</source>
        <translation>dans toute pyramide</translation>
    </message>
    <message>
        <source>in the first standing Set</source>
        <translation>dans la première debout</translation>
    </message>
    <message>
        <source>Failed support</source>
        <translation>Soutien raté</translation>
    </message>
    <message>
        <source>costs nothing</source>
        <translation>ne coûte rien</translation>
    </message>
    <message>
        <source>costs an Officer</source>
        <translation>coûte un officier</translation>
    </message>
    <message>
        <source>Second bite</source>
        <translation>Second coup</translation>
    </message>
    <message>
        <source>in melee</source>
        <translation>en mêlée</translation>
    </message>
    <message>
        <source>in melee and fire</source>
        <translation>en mêlée et au tir</translation>
    </message>
    <message>
        <source>never</source>
        <translation>jamais</translation>
    </message>
    <message>
        <source>Tenths of a volley</source>
        <translation>Dixièmes d’une salve</translation>
    </message>
    <message>
        <source>are carried over</source>
        <translation>sont reportés</translation>
    </message>
    <message>
        <source>are dropped</source>
        <translation>sont ignorés</translation>
    </message>
    <message>
        <source>are rounded</source>
        <translation>sont arrondis</translation>
    </message>
    <message>
        <source>Distances</source>
        <translation>Distances</translation>
    </message>
    <message>
        <source>in inches</source>
        <translation>en pouces</translation>
    </message>
    <message>
        <source>in centimetres</source>
        <translation>en centimètres</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation>
            <numerusform>%n rangée</numerusform>
            <numerusform>%n rangées</numerusform>
        </translation>
    </message>
    <message>
        <source>It must be an object in braces.</source>
        <translation>Il faut un objet entre accolades.</translation>
    </message>
    <message numerus="yes">
        <source>“%1” has %n unit(s). A troop usually has %2 to %3.</source>
        <translation>
            <numerusform>«&#xa0;%1&#xa0;» a %n unité. Un groupe en a d’ordinaire %2 à %3.</numerusform>
            <numerusform>«&#xa0;%1&#xa0;» a %n unités. Un groupe en a d’ordinaire %2 à %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The Loss Number of %1 cannot be reached with %n Set(s): this army is beaten only when no unit is left.</source>
        <translation>
            <numerusform>Le seuil de pertes de %1 est inaccessible avec %n pyramide&#xa0;: cette armée n’est battue que sans aucune unité.</numerusform>
            <numerusform>Le seuil de pertes de %1 est inaccessible avec %n pyramides&#xa0;: cette armée n’est battue que sans aucune unité.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This army has %n Officer(s). The rules give it %1.</source>
        <translation>
            <numerusform>Cette armée a %n officier. Les règles lui en donnent %1.</numerusform>
            <numerusform>Cette armée a %n officiers. Les règles lui en donnent %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no unit “%1”.</source>
        <translation>Il n’y a pas d’unité «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>There is no troop “%1”.</source>
        <translation>Il n’y a pas de groupe «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>There is no side “%1”.</source>
        <translation>Il n’y a pas de camp «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>These rules have no unit type “%1”.</source>
        <translation>Ces règles n’ont pas de type d’unité «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>These rules have no modifier “%1”.</source>
        <translation>Ces règles n’ont pas de modificateur «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>These rules have no posture “%1”.</source>
        <translation>Ces règles n’ont pas de formation «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>These rules have no pyramid sheets.</source>
        <translation>Ces règles n’ont pas de fiches à pyramides.</translation>
    </message>
    <message>
        <source>These rules have no Officers or control tests.</source>
        <translation>Ces règles n’ont ni officiers ni tests de contrôle.</translation>
    </message>
    <message>
        <source>These rules have no morale.</source>
        <translation>Ces règles n’ont pas de moral.</translation>
    </message>
    <message>
        <source>These rules have no pyramid fire.</source>
        <translation>Ces règles n’ont pas de tir sur pyramides.</translation>
    </message>
    <message>
        <source>These rules have no melee.</source>
        <translation>Ces règles n’ont pas de mêlée.</translation>
    </message>
    <message>
        <source>These rules have no support in melee.</source>
        <translation>Ces règles n’ont pas de soutien en mêlée.</translation>
    </message>
    <message>
        <source>These rules have no artillery.</source>
        <translation>Ces règles n’ont pas d’artillerie.</translation>
    </message>
    <message>
        <source>These rules have no volleys.</source>
        <translation>Ces règles n’ont pas de salves.</translation>
    </message>
    <message>
        <source>The sheet of %1 has no such box.</source>
        <translation>La fiche de %1 n’a pas cette case.</translation>
    </message>
    <message>
        <source>That box cannot take this hit on %1. Choose an open one on row %2, in a Set that the placement allows.</source>
        <translation>Cette case ne peut recevoir cette touche sur %1. Choisissez-en une libre en rangée %2, dans une pyramide permise.</translation>
    </message>
    <message>
        <source>%1 is destroyed.</source>
        <translation>%1 est détruite.</translation>
    </message>
    <message>
        <source>%1 is falling back, and must rally first.</source>
        <translation>%1 est en repli, et doit d’abord se rallier.</translation>
    </message>
    <message>
        <source>%1 is steady, and has no need to rally.</source>
        <translation>%1 est en ordre, et n’a pas à se rallier.</translation>
    </message>
    <message>
        <source>%1 is on the same side.</source>
        <translation>%1 est du même camp.</translation>
    </message>
    <message>
        <source>%1 is on the other side, and cannot support.</source>
        <translation>%1 est de l’autre camp, et ne peut soutenir.</translation>
    </message>
    <message>
        <source>%1 cannot support itself.</source>
        <translation>%1 ne peut se soutenir elle-même.</translation>
    </message>
    <message>
        <source>%1 is too light to attack a unit of higher Combat Value.</source>
        <translation>%1 est trop légère pour attaquer une unité de valeur de combat supérieure.</translation>
    </message>
    <message>
        <source>%1 is a battery: it bombards, and has no pyramid fire.</source>
        <translation>%1 est une batterie&#xa0;: elle canonne, et n’a pas de tir sur pyramides.</translation>
    </message>
    <message>
        <source>%1 is not a battery.</source>
        <translation>%1 n’est pas une batterie.</translation>
    </message>
    <message>
        <source>Troop %1 belongs to the other side.</source>
        <translation>Le groupe %1 est de l’autre camp.</translation>
    </message>
    <message>
        <source>The reserve</source>
        <translation>La réserve</translation>
    </message>
    <message>
        <source>%1 has no Officer.</source>
        <translation>%1 n’a pas d’officier.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has only %n Officer(s).</source>
        <translation>
            <numerusform>%1 n’a que %n officier.</numerusform>
            <numerusform>%1 n’a que %n officiers.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has only %n figure(s) left.</source>
        <translation>
            <numerusform>%1 n’a plus que %n figurine.</numerusform>
            <numerusform>%1 n’a plus que %n figurines.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every troop of this side has tested to move in this half-bound.</source>
        <translation>Chaque groupe de ce camp a déjà testé son mouvement dans cette demi-manche.</translation>
    </message>
    <message>
        <source>The Officer is there already.</source>
        <translation>L’officier y est déjà.</translation>
    </message>
    <message>
        <source>Ball has no effect on this target (%1). Use canister.</source>
        <translation>Le boulet est sans effet sur cette cible (%1). Utilisez la mitraille.</translation>
    </message>
    <message>
        <source>These dice cannot make %1: they show %2 to %3.</source>
        <translation>Ces dés ne peuvent pas faire %1&#xa0;: ils vont de %2 à %3.</translation>
    </message>
    <message numerus="yes">
        <source>This throw takes %n (die|dice). Give one face that it can show for each, or the total.</source>
        <translation>
            <numerusform>Ce jet se fait avec %n dé. Donnez une face possible pour chacun, ou le total.</numerusform>
            <numerusform>Ce jet se fait avec %n dés. Donnez une face possible pour chacun, ou le total.</numerusform>
        </translation>
    </message>
    <message>
        <source>It must be from %1 to %2.</source>
        <translation>La valeur doit aller de %1 à %2.</translation>
    </message>
    <message>
        <source>That does not answer what was asked.</source>
        <translation>Cela ne répond pas à la question.</translation>
    </message>
    <message>
        <source>That cannot be entered by hand.</source>
        <translation>Cela ne peut pas être saisi à la main.</translation>
    </message>
    <message>
        <source>The id “%1” is used twice.</source>
        <translation>L’identifiant «&#xa0;%1&#xa0;» est utilisé deux fois.</translation>
    </message>
    <message>
        <source>“%1” has a meaning of its own, and cannot be an id.</source>
        <translation>«&#xa0;%1&#xa0;» a un sens propre, et ne peut servir d’identifiant.</translation>
    </message>
    <message>
        <source>“%1” needs a number of stands or figures.</source>
        <translation>«&#xa0;%1&#xa0;» a besoin d’un nombre de socles ou de figurines.</translation>
    </message>
    <message>
        <source>The stands and figures of “%1” do not fit together (stands: %2, figures: %3).</source>
        <translation>Les socles et figurines de «&#xa0;%1&#xa0;» ne concordent pas (socles&#xa0;: %2, figurines&#xa0;: %3).</translation>
    </message>
    <message>
        <source>“%1” is over the limit of %2 figures a unit.</source>
        <translation>«&#xa0;%1&#xa0;» dépasse la limite de %2 figurines par unité.</translation>
    </message>
    <message>
        <source>This is over the limit of %1 units a battle.</source>
        <translation>Cela dépasse la limite de %1 unités par bataille.</translation>
    </message>
    <message>
        <source>This is over the limit of %1 troops a battle.</source>
        <translation>Cela dépasse la limite de %1 groupes par bataille.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>Impossible de lire le fichier&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The file is over the limit of %1 MB.</source>
        <translation>Le fichier dépasse la limite de %1 Mo.</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>Impossible d’écrire le fichier&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The text is damaged or cut short.</source>
        <translation>Le texte est endommagé ou tronqué.</translation>
    </message>
    <message>
        <source>It must be a list.</source>
        <translation>Il faut une liste.</translation>
    </message>
    <message numerus="yes">
        <source>It must be a list of %n item(s).</source>
        <translation>
            <numerusform>Il faut une liste de %n élément.</numerusform>
            <numerusform>Il faut une liste de %n éléments.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It needs at least %n item(s).</source>
        <translation>
            <numerusform>Il faut au moins %n élément.</numerusform>
            <numerusform>Il faut au moins %n éléments.</numerusform>
        </translation>
    </message>
    <message>
        <source>This list is over the limit of %1 items.</source>
        <translation>Cette liste dépasse la limite de %1 éléments.</translation>
    </message>
    <message>
        <source>The key “%1” is unknown.</source>
        <translation>La clé «&#xa0;%1&#xa0;» est inconnue.</translation>
    </message>
    <message>
        <source>Version %1 needs a newer Battlesheet. This one reads up to %2.</source>
        <translation>La version %1 demande un Battlesheet plus récent. Celui-ci lit jusqu’à la %2.</translation>
    </message>
    <message>
        <source>It must be true or false.</source>
        <translation>Il faut true ou false.</translation>
    </message>
    <message>
        <source>It must be a number.</source>
        <translation>Il faut un nombre.</translation>
    </message>
    <message>
        <source>It may have at most %1 decimal places.</source>
        <translation>Au plus %1 décimales sont permises.</translation>
    </message>
    <message>
        <source>It must be text in quotes.</source>
        <translation>Il faut un texte entre guillemets.</translation>
    </message>
    <message>
        <source>This text is over the limit of %1 characters.</source>
        <translation>Ce texte dépasse la limite de %1 caractères.</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1.</source>
        <translation>Ce n’est pas du JSON valide&#xa0;: %1.</translation>
    </message>
    <message>
        <source>line %1, column %2</source>
        <translation>ligne %1, colonne %2</translation>
    </message>
    <message>
        <source>Artillery needs at least one posture of the target.</source>
        <translation>L’artillerie a besoin d’au moins une formation de cible.</translation>
    </message>
    <message>
        <source>This leaves “%1” no dice for canister.</source>
        <translation>Cela ne laisse à «&#xa0;%1&#xa0;» aucun dé pour la mitraille.</translation>
    </message>
    <message>
        <source>This needs the pyramid sheets to be played.</source>
        <translation>Il faut pour cela jouer les fiches à pyramides.</translation>
    </message>
    <message>
        <source>This needs melee to be played.</source>
        <translation>Il faut pour cela jouer la mêlée.</translation>
    </message>
    <message>
        <source>Each row must start at a higher total than the row beneath it.</source>
        <translation>Chaque rangée doit commencer à un total plus haut que celle du dessous.</translation>
    </message>
    <message>
        <source>It must be a colour such as #a8352a.</source>
        <translation>Il faut une couleur comme #a8352a.</translation>
    </message>
    <message>
        <source>“%1” is neither a rules file nor one of the rule sets: %2.</source>
        <translation>«&#xa0;%1&#xa0;» n’est ni un fichier de règles ni l’une des règles&#xa0;: %2.</translation>
    </message>
    <message>
        <source>A side needs at least one unit.</source>
        <translation>Un camp a besoin d’au moins une unité.</translation>
    </message>
    <message>
        <source>No units were found.</source>
        <translation>Aucune unité n’a été trouvée.</translation>
    </message>
    <message>
        <source>This unit has no type. Give it one, or choose a default type.</source>
        <translation>Cette unité n’a pas de type. Donnez-lui-en un, ou choisissez un type par défaut.</translation>
    </message>
    <message>
        <source>The unknown type “%1” is read as “%2”.</source>
        <translation>Le type inconnu «&#xa0;%1&#xa0;» est lu comme «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>It has no unit, and is read as a heading for the rows beneath.</source>
        <translation>Elle n’a pas d’unité, et sert de titre aux lignes suivantes.</translation>
    </message>
    <message>
        <source>A unit with no name goes by its type.</source>
        <translation>Une unité sans nom prend celui de son type.</translation>
    </message>
    <message>
        <source>“%1” has no header above it, and is not used.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas d’en-tête, et n’est pas utilisé.</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>Non utilisée</translation>
    </message>
    <message>
        <source>Corps</source>
        <translation>Corps</translation>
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
        <translation>Numéro de groupe</translation>
    </message>
    <message>
        <source>Regiment</source>
        <translation>Régiment</translation>
    </message>
    <message>
        <source>Men</source>
        <translation>Hommes</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>A quotation mark is opened and not closed.</source>
        <translation>Un guillemet est ouvert et n’est pas fermé.</translation>
    </message>
    <message>
        <source>The list is read as one army. For several, put each side&apos;s name at the margin, and indent its troops beneath it.</source>
        <translation>La liste est lue comme une seule armée. Pour plusieurs, mettez le nom de chaque camp en marge et indentez ses groupes dessous.</translation>
    </message>
    <message>
        <source>No column of unit names or types was found. Head the columns Troop, Unit, Type and Stands, or say what each one holds.</source>
        <translation>Aucune colonne de noms ou de types d’unité. Intitulez les colonnes Groupe, Unité, Type et Socles, ou indiquez leur contenu.</translation>
    </message>
    <message>
        <source>A unit&apos;s name is made of the columns “%1” and “%2”.</source>
        <translation>Le nom d’une unité est formé des colonnes «&#xa0;%1&#xa0;» et «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>The columns “%1” and “%2” both hold “%3”. Use only one.</source>
        <translation>Les colonnes «&#xa0;%1&#xa0;» et «&#xa0;%2&#xa0;» contiennent toutes deux «&#xa0;%3&#xa0;». N’en utilisez qu’une.</translation>
    </message>
    <message>
        <source>No column of stands, figures or men was found.</source>
        <translation>Aucune colonne de socles, de figurines ou d’hommes.</translation>
    </message>
    <message>
        <source>The column “%1” is not used.</source>
        <translation>La colonne «&#xa0;%1&#xa0;» n’est pas utilisée.</translation>
    </message>
    <message>
        <source>Say how many men a figure stands for, or 1 if these are figures.</source>
        <translation>Indiquez combien d’hommes représente une figurine, ou 1 si ce sont des figurines.</translation>
    </message>
    <message>
        <source>Skipped, as it is not a unit: “%1”.</source>
        <translation>Ignorée, car ce n’est pas une unité&#xa0;: «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>This kind of file cannot be read. Save it as XLSX or CSV, without a password.</source>
        <translation>Ce genre de fichier est illisible. Enregistrez-le en XLSX ou CSV, sans mot de passe.</translation>
    </message>
    <message>
        <source>There is nothing to import: it is empty.</source>
        <translation>Il n’y a rien à importer&#xa0;: c’est vide.</translation>
    </message>
    <message>
        <source>The table is over the limit of %1 columns.</source>
        <translation>Le tableau dépasse la limite de %1 colonnes.</translation>
    </message>
    <message>
        <source>The table is over the limit of %1 cells.</source>
        <translation>Le tableau dépasse la limite de %1 cellules.</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Ligne %1</translation>
    </message>
    <message>
        <source>“%1” could be thousands or a decimal. Write it in digits alone.</source>
        <translation>«&#xa0;%1&#xa0;» peut être des milliers ou un décimal. Écrivez-le en chiffres seuls.</translation>
    </message>
    <message>
        <source>“%1” is not a whole number.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre entier.</translation>
    </message>
    <message>
        <source>It is no longer in the library.</source>
        <translation>Ce n’est plus dans la bibliothèque.</translation>
    </message>
    <message>
        <source>No library is open.</source>
        <translation>Aucune bibliothèque n’est ouverte.</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Il n’y a rien à annuler.</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Il n’y a rien à rétablir.</translation>
    </message>
    <message>
        <source>Box crossed on %1</source>
        <translation>Case rayée sur %1</translation>
    </message>
    <message>
        <source>Box restored on %1</source>
        <translation>Case rétablie sur %1</translation>
    </message>
    <message>
        <source>Hit of %1 on %2</source>
        <translation>Touche de %1 sur %2</translation>
    </message>
    <message>
        <source>Figures back to %1</source>
        <translation>Figurines rendues à %1</translation>
    </message>
    <message>
        <source>Casualties on %1</source>
        <translation>Pertes de %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 moves %n Officer(s) from %2 to %3</source>
        <translation>
            <numerusform>%1 déplace %n officier&#xa0;: %2 → %3</numerusform>
            <numerusform>%1 déplace %n officiers&#xa0;: %2 → %3</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The umpire takes %n Officer(s) from %1 (%2)</source>
        <translation>
            <numerusform>L’arbitre retire %n officier&#xa0;: %1 (%2)</numerusform>
            <numerusform>L’arbitre retire %n officiers&#xa0;: %1 (%2)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The umpire gives %n Officer(s) to %1 (%2)</source>
        <translation>
            <numerusform>L’arbitre donne %n officier&#xa0;: %1 (%2)</numerusform>
            <numerusform>L’arbitre donne %n officiers&#xa0;: %1 (%2)</numerusform>
        </translation>
    </message>
    <message>
        <source>The umpire marks %1 as %2</source>
        <translation>L’arbitre marque %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 is renamed “%2”</source>
        <translation>%1 est renommée «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>%1 joins %2</source>
        <translation>%1 rejoint %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n musket(s)</source>
        <translation>
            <numerusform>%1 a %n mousquet</numerusform>
            <numerusform>%1 a %n mousquets</numerusform>
        </translation>
    </message>
    <message>
        <source>All of %1 can fire</source>
        <translation>Toute l’unité %1 peut tirer</translation>
    </message>
    <message>
        <source>A late unit joins %1</source>
        <translation>Un renfort rejoint %1</translation>
    </message>
    <message>
        <source>%1 tests to move</source>
        <translation>%1 teste son mouvement</translation>
    </message>
    <message>
        <source>%1 tests to close</source>
        <translation>%1 teste le contact</translation>
    </message>
    <message>
        <source>%1 tests morale</source>
        <translation>%1 teste son moral</translation>
    </message>
    <message>
        <source>%1 tries to rally</source>
        <translation>%1 tente de se rallier</translation>
    </message>
    <message>
        <source>%1 fires on %2</source>
        <translation>%1 tire sur %2</translation>
    </message>
    <message>
        <source>%1 attacks %2</source>
        <translation>%1 attaque %2</translation>
    </message>
    <message>
        <source>%1 charges %2</source>
        <translation>%1 charge %2</translation>
    </message>
    <message>
        <source>%1 fires ball at %2</source>
        <translation>%1 tire à boulets sur %2</translation>
    </message>
    <message>
        <source>%1 fires canister at %2</source>
        <translation>%1 tire à mitraille sur %2</translation>
    </message>
    <message>
        <source>%1 and %2 exchange volleys</source>
        <translation>%1 et %2 échangent des salves</translation>
    </message>
    <message>
        <source>%1 fires a volley at %2</source>
        <translation>%1 tire une salve sur %2</translation>
    </message>
    <message>
        <source>%2 on %1</source>
        <translation>%2 sur %1</translation>
    </message>
    <message>
        <source>%1 closes</source>
        <translation>%1 va au contact</translation>
    </message>
    <message>
        <source>%1 halts</source>
        <translation>%1 s’arrête</translation>
    </message>
    <message>
        <source>%1 holds</source>
        <translation>%1 tient</translation>
    </message>
    <message>
        <source>%1 falls back</source>
        <translation>%1 se replie</translation>
    </message>
    <message>
        <source>%1 rallies</source>
        <translation>%1 se rallie</translation>
    </message>
    <message>
        <source>%1 does not rally</source>
        <translation>%1 ne se rallie pas</translation>
    </message>
    <message>
        <source>out of turn</source>
        <translation>hors de son tour</translation>
    </message>
    <message>
        <source>%1 loses an Officer</source>
        <translation>%1 perd un officier</translation>
    </message>
    <message>
        <source>an Officer deserts to %1</source>
        <translation>un officier déserte vers %1</translation>
    </message>
    <message>
        <source>%1 moves %2.</source>
        <translation>%1 avance de %2.</translation>
    </message>
    <message numerus="yes">
        <source>Take off %n stand(s).</source>
        <translation>
            <numerusform>Retirez %n socle.</numerusform>
            <numerusform>Retirez %n socles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Put back %n stand(s).</source>
        <translation>
            <numerusform>Remettez %n socle.</numerusform>
            <numerusform>Remettez %n socles.</numerusform>
        </translation>
    </message>
    <message>
        <source>Malus %1.</source>
        <translation>Malus %1.</translation>
    </message>
    <message>
        <source>No malus.</source>
        <translation>Pas de malus.</translation>
    </message>
    <message>
        <source>%1 takes an Officer off %2.</source>
        <translation>%1 retire un officier (%2).</translation>
    </message>
    <message>
        <source>An Officer goes from %2 (%1) to the reserve of %3.</source>
        <translation>Un officier de %1 (%2) passe à la réserve de %3.</translation>
    </message>
    <message>
        <source>Correction of action %1</source>
        <translation>Correction de l’action %1</translation>
    </message>
    <message numerus="yes">
        <source>%n box(es) restored</source>
        <translation>
            <numerusform>%n case rétablie</numerusform>
            <numerusform>%n cases rétablies</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is destroyed</source>
        <translation>%1 est détruite</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>réussi</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>raté</translation>
    </message>
    <message>
        <source>%1 of %2 passed</source>
        <translation>%1 sur %2 réussis</translation>
    </message>
    <message>
        <source>%1 halts short of contact.</source>
        <translation>%1 s’arrête avant le contact.</translation>
    </message>
    <message>
        <source>%1 is steady again.</source>
        <translation>%1 est de nouveau en ordre.</translation>
    </message>
    <message>
        <source>%1 falls back.</source>
        <translation>%1 se replie.</translation>
    </message>
    <message>
        <source>%1 evades: there is no melee.</source>
        <translation>%1 esquive&#xa0;: il n’y a pas de mêlée.</translation>
    </message>
    <message>
        <source>%1 is destroyed: take it off the table.</source>
        <translation>%1 est détruite&#xa0;: retirez-la de la table.</translation>
    </message>
    <message>
        <source>%1 (rematch)</source>
        <translation>%1 (revanche)</translation>
    </message>
    <message>
        <source>%1 (played on)</source>
        <translation>%1 (suite)</translation>
    </message>
    <message>
        <source>%1 (finished sample)</source>
        <translation>%1 (exemple terminé)</translation>
    </message>
    <message>
        <source>This action does not fit the battle.</source>
        <translation>Cette action ne correspond pas à la bataille.</translation>
    </message>
    <message>
        <source>Session %1 is damaged: %2</source>
        <translation>La partie %1 est endommagée&#xa0;: %2</translation>
    </message>
    <message>
        <source>log row %1</source>
        <translation>ligne %1 du journal</translation>
    </message>
    <message numerus="yes">
        <source>This is a library of %n session(s), not one exported session.</source>
        <translation>
            <numerusform>C’est une bibliothèque de %n partie, et non une partie exportée.</numerusform>
            <numerusform>C’est une bibliothèque de %n parties, et non une partie exportée.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is the library itself. Choose another name.</source>
        <translation>C’est la bibliothèque elle-même. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>That session is already in the library.</source>
        <translation>Cette partie est déjà dans la bibliothèque.</translation>
    </message>
    <message>
        <source>That session was in the library, and now has the later play too.</source>
        <translation>Cette partie était dans la bibliothèque, et contient désormais aussi la suite.</translation>
    </message>
    <message>
        <source>That session went differently in this library, so both versions are kept.</source>
        <translation>Cette partie s’est déroulée autrement dans cette bibliothèque&#xa0;: les deux versions sont gardées.</translation>
    </message>
    <message>
        <source>The session has been imported.</source>
        <translation>La partie a été importée.</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre.</translation>
    </message>
    <message>
        <source>Percentage dice cannot make %1: they show 1 to 100, and 00 is 100.</source>
        <translation>Les dés de pourcentage ne peuvent pas faire %1&#xa0;: ils vont de 1 à 100, et 00 vaut 100.</translation>
    </message>
    <message>
        <source>“%1” means nothing here.</source>
        <translation>«&#xa0;%1&#xa0;» ne veut rien dire ici.</translation>
    </message>
    <message>
        <source>Type the note.</source>
        <translation>Tapez la note.</translation>
    </message>
    <message numerus="yes">
        <source>%1, and %n more</source>
        <translation>
            <numerusform>%1, et %n autre</numerusform>
            <numerusform>%1, et %n autres</numerusform>
        </translation>
    </message>
    <message>
        <source>What is the total?</source>
        <translation>Quel est le total&#xa0;?</translation>
    </message>
    <message>
        <source>How many figures?</source>
        <translation>Combien de figurines&#xa0;?</translation>
    </message>
    <message>
        <source>Which unit supports?</source>
        <translation>Quelle unité soutient&#xa0;?</translation>
    </message>
    <message>
        <source>%1 supports</source>
        <translation>%1 soutient</translation>
    </message>
    <message>
        <source>defensive fire</source>
        <translation>tir défensif</translation>
    </message>
    <message>
        <source>the reserve</source>
        <translation>réserve</translation>
    </message>
    <message>
        <source>falling back</source>
        <translation>en repli</translation>
    </message>
    <message>
        <source>destroyed</source>
        <translation>détruite</translation>
    </message>
    <message>
        <source>steady</source>
        <translation>en ordre</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Boulet</translation>
    </message>
    <message>
        <source>Canister</source>
        <translation>Mitraille</translation>
    </message>
    <message>
        <source>Tally</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>over %1</source>
        <translation>plus de %1</translation>
    </message>
    <message>
        <source>Set %1, row %2, box %3</source>
        <translation>Pyramide %1, rangée %2, case %3</translation>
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
        <translation>pouces</translation>
    </message>
    <message>
        <source>Bound %1: %2 to act</source>
        <translation>Manche %1&#xa0;: %2 joue</translation>
    </message>
    <message>
        <source>The Loss Number of %1 is %2, above its %3 Sets: it is beaten only when no unit is left.</source>
        <translation>Le seuil de pertes de %1 est %2, au-dessus de ses %3 pyramides&#xa0;: ce camp n’est battu que sans aucune unité.</translation>
    </message>
    <message>
        <source>app threw %1</source>
        <translation>l’appli fait %1</translation>
    </message>
    <message>
        <source>threw %1</source>
        <translation>jet de %1</translation>
    </message>
    <message>
        <source>%1, control to move</source>
        <translation>%1, contrôle pour bouger</translation>
    </message>
    <message>
        <source>%1, control to fire</source>
        <translation>%1, contrôle pour tirer</translation>
    </message>
    <message>
        <source>%1, control to close</source>
        <translation>%1, contrôle pour le contact</translation>
    </message>
    <message>
        <source>%1, rally</source>
        <translation>%1, ralliement</translation>
    </message>
    <message>
        <source>%1, support</source>
        <translation>%1, soutien</translation>
    </message>
    <message>
        <source>%1, morale</source>
        <translation>%1, moral</translation>
    </message>
    <message>
        <source>support %1</source>
        <translation>soutien %1</translation>
    </message>
    <message numerus="yes">
        <source>%n enemy Set(s)</source>
        <translation>
            <numerusform>%n pyramide ennemie</numerusform>
            <numerusform>%n pyramides ennemies</numerusform>
        </translation>
    </message>
    <message>
        <source>modifier</source>
        <translation>modificateur</translation>
    </message>
    <message>
        <source>%1 factor: %2</source>
        <translation>Facteur de %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 score: %2</source>
        <translation>Score de %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Percentage dice</source>
        <translation>Dés de pourcentage</translation>
    </message>
    <message>
        <source>%1 hits: %2 + %3</source>
        <translation>%1 touche&#xa0;: %2 + %3</translation>
    </message>
    <message>
        <source>%1 scores: %2 + %3</source>
        <translation>%1 marque&#xa0;: %2 + %3</translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s) dropped</source>
        <translation>
            <numerusform>%n touche ignorée</numerusform>
            <numerusform>%n touches ignorées</numerusform>
        </translation>
    </message>
    <message>
        <source>Second bite on %1: the factor drops by %2</source>
        <translation>Second coup sur %1&#xa0;: le facteur baisse de %2</translation>
    </message>
    <message>
        <source>top row</source>
        <translation>au sommet</translation>
    </message>
    <message>
        <source>Set lost</source>
        <translation>Pyramide perdue</translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s)</source>
        <translation>
            <numerusform>%n touche</numerusform>
            <numerusform>%n touches</numerusform>
        </translation>
    </message>
    <message>
        <source>Range %1 (%2 yards)</source>
        <translation>Portée %1 (%2 yards)</translation>
    </message>
    <message>
        <source>Figure scale</source>
        <translation>Échelle des figurines</translation>
    </message>
    <message>
        <source>Casualties, at most %1</source>
        <translation>Pertes, au plus %1</translation>
    </message>
    <message>
        <source>Carried from earlier volleys</source>
        <translation>Report des salves précédentes</translation>
    </message>
    <message>
        <source>Casualties on %1, counting by %2</source>
        <translation>Pertes de %1, au pas de %2</translation>
    </message>
    <message>
        <source>Carried to the next volley</source>
        <translation>Report à la salve suivante</translation>
    </message>
    <message>
        <source>%1 or more for row %2</source>
        <translation>%1 ou plus pour la rangée %2</translation>
    </message>
    <message>
        <source>Adds to %1.</source>
        <translation>S’ajoute à %1.</translation>
    </message>
    <message>
        <source>One hit on %1 or under, and two above.</source>
        <translation>Une touche jusqu’à %1, et deux au-dessus.</translation>
    </message>
    <message>
        <source>Click one, or use the arrow keys and Enter.</source>
        <translation>Cliquez-en une, ou utilisez les flèches et Entrée.</translation>
    </message>
    <message>
        <source>Qt&apos;s SQLite driver is not installed.</source>
        <translation>Le pilote SQLite de Qt n’est pas installé.</translation>
    </message>
    <message>
        <source>The file cannot be opened or created there.</source>
        <translation>Impossible d’ouvrir ou de créer le fichier à cet endroit.</translation>
    </message>
    <message>
        <source>The file is damaged. It has been left as it is.</source>
        <translation>Le fichier est endommagé. Il a été laissé tel quel.</translation>
    </message>
    <message>
        <source>Another program has locked the library.</source>
        <translation>Un autre programme a verrouillé la bibliothèque.</translation>
    </message>
    <message>
        <source>The disk is full or failing.</source>
        <translation>Le disque est plein ou défaillant.</translation>
    </message>
    <message>
        <source>The file is from a newer Battlesheet (format %1; this one reads up to %2). It has been left as it is.</source>
        <translation>Le fichier vient d’un Battlesheet plus récent (format %1&#xa0;; celui-ci lit jusqu’au %2). Il a été laissé tel quel.</translation>
    </message>
    <message>
        <source>This is not a Battlesheet file. It has been left as it is.</source>
        <translation>Ce n’est pas un fichier Battlesheet. Il a été laissé tel quel.</translation>
    </message>
    <message>
        <source>Part of the log is missing.</source>
        <translation>Une partie du journal manque.</translation>
    </message>
    <message>
        <source>Later actions as before: %1. Changed: %2. No longer holding: %3. One undo takes it all back.</source>
        <translation>Actions suivantes inchangées&#xa0;: %1. Modifiées&#xa0;: %2. Caduques&#xa0;: %3. Une seule annulation défait tout.</translation>
    </message>
    <message>
        <source>%1: %2 figures on average, mostly %3</source>
        <translation>%1&#xa0;: %2 figurines en moyenne, surtout %3</translation>
    </message>
    <message>
        <source>The library is now %1.</source>
        <translation>La bibliothèque est désormais %1.</translation>
    </message>
    <message>
        <source>The action that was not saved is dropped, since this battle is not as it was then.</source>
        <translation>L’action non enregistrée est abandonnée, car cette bataille n’est plus dans le même état.</translation>
    </message>
    <message numerus="yes">
        <source>%1 carries %n tenth(s)</source>
        <translation>
            <numerusform>%1 reporte %n dixième</numerusform>
            <numerusform>%1 reporte %n dixièmes</numerusform>
        </translation>
    </message>
    <message>
        <source>All the Sets of a destroyed unit count as lost.</source>
        <translation>Toutes les pyramides d’une unité détruite comptent comme perdues.</translation>
    </message>
    <message>
        <source>A side shares out its Officers as its half-bound begins, and chooses which it loses.</source>
        <translation>Un camp répartit ses officiers au début de sa demi-manche, et choisit celui qu’il perd.</translation>
    </message>
    <message>
        <source>Test when artillery takes a stand.</source>
        <translation>Testez quand l’artillerie prend un socle.</translation>
    </message>
    <message>
        <source>Test when a volley takes a stand.</source>
        <translation>Testez quand une salve prend un socle.</translation>
    </message>
    <message>
        <source>The target of a charge may fire first. If the attacker then falls back, the charge is off.</source>
        <translation>La cible d’une charge peut tirer d’abord. Si l’attaquant se replie alors, la charge est annulée.</translation>
    </message>
    <message>
        <source>A destroyed unit loses with no throw.</source>
        <translation>Une unité détruite perd sans jet.</translation>
    </message>
    <message>
        <source>A battery takes no test to bombard, fires in no other way, and crosses no box.</source>
        <translation>Une batterie bombarde sans test, ne tire d’aucune autre façon et ne raye aucune case.</translation>
    </message>
    <message>
        <source>Copy each page as it now stands. Page Down goes to the next troop.</source>
        <translation>Recopiez chaque page telle qu’elle est. Page suivante passe au groupe suivant.</translation>
    </message>
    <message>
        <source>Click the topmost crosses only: the triangles beneath follow.</source>
        <translation>Cliquez seulement les croix du haut&#xa0;: les triangles suivent.</translation>
    </message>
    <message>
        <source>Nothing was exported. Put this right first. %1</source>
        <translation>Rien n’a été exporté. Corrigez d’abord ceci. %1</translation>
    </message>
    <message>
        <source>The earlier library is kept as %1. To go back to it, restore that file.</source>
        <translation>L’ancienne bibliothèque est conservée sous %1. Pour y revenir, restaurez ce fichier.</translation>
    </message>
    <message>
        <source>Another file has taken the library’s place, perhaps a backup. Try again opens it.</source>
        <translation>Un autre fichier, peut-être une sauvegarde, a remplacé la bibliothèque. Réessayez pour l’ouvrir.</translation>
    </message>
    <message>
        <source>This is a rule set, not a scenario. Import it on the Rules page.</source>
        <translation>Ceci est un jeu de règles, pas un scénario. Importez-le sur la page Règles.</translation>
    </message>
    <message>
        <source>“%1” is read as the name of an army.</source>
        <translation>«&#xa0;%1&#xa0;» est lu comme le nom d’une armée.</translation>
    </message>
    <message>
        <source>The table is read as one army. For several, add a column headed Side.</source>
        <translation>Le tableau est lu comme une seule armée. Pour plusieurs, ajoutez une colonne Camp.</translation>
    </message>
    <message>
        <source>An earlier row gives this troop another number of Officers. If the column counts something else, mark it as not used.</source>
        <translation>Une ligne précédente donne à ce groupe un autre nombre d’officiers. Si la colonne compte autre chose, marquez-la comme inutilisée.</translation>
    </message>
    <message numerus="yes">
        <source>It is read as %n unit(s), each of this strength.</source>
        <translation>
            <numerusform>Elle est lue comme %n unité de cet effectif.</numerusform>
            <numerusform>Elle est lue comme %n unités, chacune de cet effectif.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is no posture for %2.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une formation pour %2.</translation>
    </message>
    <message>
        <source>morale</source>
        <translation>moral</translation>
    </message>
    <message numerus="yes">
        <source>%n of %1 Sets lost</source>
        <translation>
            <numerusform>%n pyramide perdue sur %1</numerusform>
            <numerusform>%n pyramides perdues sur %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of %1 units lost</source>
        <translation>
            <numerusform>%n unité perdue sur %1</numerusform>
            <numerusform>%n unités perdues sur %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of %1 figures lost</source>
        <translation>
            <numerusform>%n figurine perdue sur %1</numerusform>
            <numerusform>%n figurines perdues sur %1</numerusform>
        </translation>
    </message>
    <message>
        <source>A new library has been started. The earlier one’s backups are kept in %1.</source>
        <translation>Une nouvelle bibliothèque a été créée. Les sauvegardes de l’ancienne sont conservées dans %1.</translation>
    </message>
    <message>
        <source>Rally all</source>
        <translation>Tout rallier</translation>
    </message>
    <message>
        <source>Test all to move</source>
        <translation>Tester tous les mouvements</translation>
    </message>
    <message>
        <source>Change the &amp;options…</source>
        <translation>Changer les &amp;options…</translation>
    </message>
    <message>
        <source>Open fights</source>
        <translation>Combats en cours</translation>
    </message>
    <message>
        <source>Bring back an abandoned fight</source>
        <translation>Reprendre un combat abandonné</translation>
    </message>
    <message>
        <source>Take back the last answer</source>
        <translation>Retirer la dernière réponse</translation>
    </message>
    <message>
        <source>Throw the dice</source>
        <translation>Lancer les dés</translation>
    </message>
    <message>
        <source>No throw is wanted here. For a hit, click the unit first or type its id.</source>
        <translation>Aucun jet n’est attendu. Pour une touche, cliquez d’abord sur l’unité ou tapez son code.</translation>
    </message>
    <message>
        <source>%1 fires first</source>
        <translation>%1 tire d’abord</translation>
    </message>
    <message>
        <source>Posture of %1</source>
        <translation>Formation de %1</translation>
    </message>
    <message>
        <source>Range of %1’s canister</source>
        <translation>Portée de la mitraille de %1</translation>
    </message>
    <message>
        <source>Friends who fire</source>
        <translation>Amis qui tirent</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminer</translation>
    </message>
    <message>
        <source>Put aside</source>
        <translation>Plus tard</translation>
    </message>
    <message>
        <source>Abandon</source>
        <translation>Abandon</translation>
    </message>
    <message>
        <source>The Battle menu can bring it back.</source>
        <translation>Le menu Bataille permet de le reprendre.</translation>
    </message>
    <message>
        <source>App throws this</source>
        <translation>L’appli lance</translation>
    </message>
    <message>
        <source>App picks this</source>
        <translation>L’appli choisit</translation>
    </message>
    <message>
        <source>P passed · F failed · two digits move on · 00 is 100</source>
        <translation>+ réussi · − raté · deux chiffres suffisent · 00 vaut 100</translation>
    </message>
    <message>
        <source>Nothing is left to ask.</source>
        <translation>Il ne reste rien à demander.</translation>
    </message>
    <message>
        <source>No throw is wanted just now.</source>
        <translation>Aucun jet n’est attendu pour l’instant.</translation>
    </message>
    <message>
        <source>Drag Officers between troops and the reserve if you wish. Then rally and test to move, with the buttons above.</source>
        <translation>Faites glisser les officiers entre les groupes et la réserve si vous le souhaitez. Puis ralliez et testez le mouvement, avec les boutons ci-dessus.</translation>
    </message>
    <message>
        <source>“Rally all” tests every unit that is falling back.</source>
        <translation>« Tout rallier » teste chaque unité en repli.</translation>
    </message>
    <message>
        <source>“Test all to move” tests every troop.</source>
        <translation>« Tester tous les mouvements » teste chaque groupe.</translation>
    </message>
    <message>
        <source>Move on the table. Then click a unit, an action and a target.</source>
        <translation>Déplacez les figurines sur la table. Puis cliquez sur une unité, une action et une cible.</translation>
    </message>
    <message>
        <source>Click a unit, an action and a target. End the half-bound when all have acted.</source>
        <translation>Cliquez sur une unité, une action et une cible. Finissez la demi-manche quand toutes ont agi.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 à %2</translation>
    </message>
    <message>
        <source>Already in contact</source>
        <translation>Déjà au contact</translation>
    </message>
    <message>
        <source>The sums</source>
        <translation>Le calcul</translation>
    </message>
    <message>
        <source>Change a die</source>
        <translation>Changer un dé</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Pas encore</translation>
    </message>
    <message>
        <source>End it</source>
        <translation>Finir</translation>
    </message>
    <message>
        <source>Options from here on</source>
        <translation>Options à partir de maintenant</translation>
    </message>
    <message>
        <source>What has been played stays as it is. The change is logged, and can be undone.</source>
        <translation>Ce qui a été joué reste tel quel. Le changement est inscrit au journal, et peut être annulé.</translation>
    </message>
    <message>
        <source>Fire the volley</source>
        <translation>Tirer la salve</translation>
    </message>
    <message>
        <source>Offered for</source>
        <translation>Proposé pour</translation>
    </message>
    <message>
        <source>Fire and melee</source>
        <translation>Tir et mêlée</translation>
    </message>
    <message>
        <source>The value marked ⚠ is not saved until it is put right. %1</source>
        <translation>La valeur marquée ⚠ ne sera enregistrée qu’une fois corrigée. %1</translation>
    </message>
    <message>
        <source>These armies use a unit type that is not in these rules, and cannot start a battle until it is back or their units are changed: %1</source>
        <translation>Ces armées utilisent un type d’unité absent de ces règles et ne peuvent pas commencer de bataille tant qu’il n’est pas rétabli ou que leurs unités ne sont pas modifiées : %1</translation>
    </message>
    <message>
        <source>The last action is not saved.</source>
        <translation>La dernière action n’est pas enregistrée.</translation>
    </message>
    <message>
        <source>What you have copied from paper is not entered yet.</source>
        <translation>Ce que vous avez recopié du papier n’est pas encore saisi.</translation>
    </message>
    <message>
        <source>It will be lost if this window closes.</source>
        <translation>Cela sera perdu si cette fenêtre se ferme.</translation>
    </message>
    <message>
        <source>Keep it open</source>
        <translation>La laisser ouverte</translation>
    </message>
    <message>
        <source>Close and lose it</source>
        <translation>Fermer et abandonner</translation>
    </message>
    <message>
        <source>No sessions.</source>
        <translation>Aucune partie.</translation>
    </message>
    <message>
        <source>Sessions: %1. Actions: %2. Last played: %3.</source>
        <translation>Parties&#xa0;: %1. Actions&#xa0;: %2. Dernier jeu&#xa0;: %3.</translation>
    </message>
    <message>
        <source>Start a new library</source>
        <translation>Créer une nouvelle bibliothèque</translation>
    </message>
    <message>
        <source>This replaces your whole library, %1.</source>
        <translation>Cela remplace toute votre bibliothèque, %1.</translation>
    </message>
    <message>
        <source>The backup %1 takes its place.</source>
        <translation>La sauvegarde %1 prend sa place.</translation>
    </message>
    <message>
        <source>The present library is kept aside, and can be restored in its turn.</source>
        <translation>La bibliothèque actuelle est mise de côté et pourra être restaurée à son tour.</translation>
    </message>
    <message>
        <source>Replace the library</source>
        <translation>Remplacer la bibliothèque</translation>
    </message>
    <message>
        <source>Boxes likely to be lost: %1, %2</source>
        <translation>Cases perdues en moyenne : %1, %2</translation>
    </message>
    <message numerus="yes">
        <source>%n box(es) left</source>
        <translation>
            <numerusform>%n case restante</numerusform>
            <numerusform>%n cases restantes</numerusform>
        </translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Réussi</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Raté</translation>
    </message>
    <message>
        <source>app</source>
        <comment>threw the dice</comment>
        <translation>appli</translation>
    </message>
    <message>
        <source>Every unit’s sheet (S)</source>
        <translation>Fiches de toutes les unités (S)</translation>
    </message>
    <message>
        <source>Falling back</source>
        <translation>En repli</translation>
    </message>
    <message>
        <source>That is a folder or a device, not a file.</source>
        <translation>C’est un dossier ou un périphérique, pas un fichier.</translation>
    </message>
    <message>
        <source>The key “%1” is given twice.</source>
        <translation>La clé «&#xa0;%1&#xa0;» figure deux fois.</translation>
    </message>
    <message>
        <source>JSON cannot hold comments. Remove this one.</source>
        <translation>Le JSON ne peut pas contenir de commentaires. Supprimez celui-ci.</translation>
    </message>
    <message>
        <source>JSON needs straight double quotes, not curly or single ones.</source>
        <translation>Le JSON demande des guillemets doubles droits, ni typographiques ni simples.</translation>
    </message>
    <message>
        <source>The closing quote is missing.</source>
        <translation>Il manque le guillemet fermant.</translation>
    </message>
    <message>
        <source>The text ends before every bracket is closed.</source>
        <translation>Le texte se termine avant que tous les crochets et accolades soient fermés.</translation>
    </message>
    <message>
        <source>There is more text after the last closing bracket.</source>
        <translation>Il reste du texte après la dernière accolade fermante.</translation>
    </message>
    <message>
        <source>There must be no comma after the last item.</source>
        <translation>Il ne faut pas de virgule après le dernier élément.</translation>
    </message>
    <message>
        <source>A comma is missing.</source>
        <translation>Il manque une virgule.</translation>
    </message>
    <message>
        <source>A colon is missing after the key.</source>
        <translation>Il manque un deux-points après la clé.</translation>
    </message>
    <message>
        <source>A key must be text in double quotes.</source>
        <translation>Une clé doit être un texte entre guillemets doubles.</translation>
    </message>
    <message>
        <source>This is not valid JSON: “%1” cannot stand here.</source>
        <translation>Ce n’est pas du JSON valide&#xa0;: «&#xa0;%1&#xa0;» ne peut pas figurer ici.</translation>
    </message>
    <message>
        <source>Session %1, “%2”, is damaged, and does not open in this backup either. An earlier backup may hold it whole.</source>
        <translation>La partie %1, «&#xa0;%2&#xa0;», est endommagée et ne s’ouvre pas non plus dans cette sauvegarde. Une sauvegarde plus ancienne la contient peut-être intacte.</translation>
    </message>
    <message>
        <source>Another window has changed the same part. Your version is kept as “%1”.</source>
        <translation>Une autre fenêtre a modifié la même partie. Votre version est conservée sous le nom « %1 ».</translation>
    </message>
    <message>
        <source>That file is a library or a backup, and would be lost. Choose another name.</source>
        <translation>Ce fichier est une bibliothèque ou une sauvegarde, et serait perdu. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>This is over the limit of %1 open fights.</source>
        <translation>Cela dépasse la limite de %1 combats en cours.</translation>
    </message>
    <message>
        <source>Nothing else can be played until this is saved, or dropped with Escape.</source>
        <translation>Rien d’autre ne peut être joué avant que ceci soit enregistré, ou abandonné avec Échap.</translation>
    </message>
    <message>
        <source>Click another target, or press Escape.</source>
        <translation>Cliquez sur une autre cible, ou appuyez sur Échap.</translation>
    </message>
    <message>
        <source>“%1” is closed. %2</source>
        <translation>« %1 » est clos. %2</translation>
    </message>
    <message>
        <source>The battle has changed since this action was worked out. Look at it, then try again.</source>
        <translation>La bataille a changé depuis le calcul de cette action. Regardez-la, puis réessayez.</translation>
    </message>
    <message>
        <source>The library is missing or empty, but it has a backup.</source>
        <translation>La bibliothèque est absente ou vide, mais il en existe une sauvegarde.</translation>
    </message>
    <message>
        <source>The file is read-only.</source>
        <translation>Le fichier est en lecture seule.</translation>
    </message>
    <message>
        <source>The tables in this file are not as Battlesheet makes them. It has been left as it is.</source>
        <translation>Les tables de ce fichier ne sont pas celles que crée Battlesheet. Il a été laissé tel quel.</translation>
    </message>
    <message>
        <source>What is stored has been altered, and no longer fits its checksum.</source>
        <translation>Les données enregistrées ont été modifiées et ne correspondent plus à leur somme de contrôle.</translation>
    </message>
    <message>
        <source>fire</source>
        <comment>typed command</comment>
        <translation>tir</translation>
    </message>
    <message>
        <source>charge</source>
        <comment>typed command</comment>
        <translation>charge</translation>
    </message>
    <message>
        <source>melee</source>
        <comment>typed command</comment>
        <translation>mêlée</translation>
    </message>
    <message>
        <source>bombard</source>
        <comment>typed command</comment>
        <translation>canon</translation>
    </message>
    <message>
        <source>volley</source>
        <comment>typed command</comment>
        <translation>salve</translation>
    </message>
    <message>
        <source>exchange</source>
        <comment>typed command</comment>
        <translation>échange</translation>
    </message>
    <message>
        <source>rally</source>
        <comment>typed command</comment>
        <translation>rallier</translation>
    </message>
    <message>
        <source>hit</source>
        <comment>typed command</comment>
        <translation>touche</translation>
    </message>
    <message>
        <source>lose</source>
        <comment>typed command</comment>
        <translation>perte</translation>
    </message>
    <message>
        <source>move</source>
        <comment>typed command</comment>
        <translation>marche</translation>
    </message>
    <message>
        <source>morale</source>
        <comment>typed command</comment>
        <translation>moral</translation>
    </message>
    <message>
        <source>close</source>
        <comment>typed command</comment>
        <translation>contact</translation>
    </message>
    <message>
        <source>regain</source>
        <comment>typed command</comment>
        <translation>regain</translation>
    </message>
    <message>
        <source>end</source>
        <comment>typed command</comment>
        <translation>fin</translation>
    </message>
    <message>
        <source>undo</source>
        <comment>typed command</comment>
        <translation>annuler</translation>
    </message>
    <message>
        <source>redo</source>
        <comment>typed command</comment>
        <translation>rétablir</translation>
    </message>
    <message>
        <source>note</source>
        <comment>typed command</comment>
        <translation>note</translation>
    </message>
    <message>
        <source>officer</source>
        <comment>typed command</comment>
        <translation>officier</translation>
    </message>
    <message>
        <source>reserve</source>
        <comment>typed command</comment>
        <translation>réserve</translation>
    </message>
    <message>
        <source>with</source>
        <comment>typed command</comment>
        <translation>avec</translation>
    </message>
    <message>
        <source>vs</source>
        <comment>typed command</comment>
        <translation>contre</translation>
    </message>
    <message>
        <source>ball</source>
        <comment>typed command</comment>
        <translation>boulet</translation>
    </message>
    <message>
        <source>canister</source>
        <comment>typed command</comment>
        <translation>mitraille</translation>
    </message>
    <message>
        <source>This throw is no test, so it needs a number.</source>
        <translation>Ce jet n’est pas un test : il lui faut un nombre.</translation>
    </message>
    <message>
        <source>A test at %1% cannot end that way.</source>
        <translation>Un test à %1 % ne peut pas finir ainsi.</translation>
    </message>
    <message>
        <source>%1 is on the charger’s side, and cannot give defensive fire.</source>
        <translation>%1 est du camp qui charge, et ne peut pas faire de tir défensif.</translation>
    </message>
    <message>
        <source>%1 is named twice for defensive fire.</source>
        <translation>%1 est nommée deux fois pour le tir défensif.</translation>
    </message>
    <message>
        <source>%1 moves</source>
        <translation>%1 avance</translation>
    </message>
    <message>
        <source>%1’s control</source>
        <translation>Contrôle de %1</translation>
    </message>
    <message>
        <source>%1’s morale</source>
        <translation>Moral de %1</translation>
    </message>
    <message>
        <source>%1 + dice = %2</source>
        <translation>%1 + dés = %2</translation>
    </message>
    <message>
        <source>%1 + dice</source>
        <translation>%1 + dés</translation>
    </message>
    <message>
        <source>%1 or under</source>
        <translation>%1 ou moins</translation>
    </message>
    <message>
        <source>%1 hits</source>
        <translation>%1 touche</translation>
    </message>
    <message>
        <source>%1, after a tie</source>
        <translation>%1, après égalité</translation>
    </message>
    <message>
        <source>%1 to win</source>
        <translation>%1 pour gagner</translation>
    </message>
    <message>
        <source>The higher total wins.</source>
        <translation>Le total le plus haut gagne.</translation>
    </message>
    <message>
        <source>%1 throws</source>
        <translation>%1 lance</translation>
    </message>
    <message>
        <source>no throw needed</source>
        <translation>pas de jet</translation>
    </message>
    <message>
        <source>the app throws</source>
        <translation>l’appli lance</translation>
    </message>
    <message>
        <source>%1’s box</source>
        <translation>Case de %1</translation>
    </message>
    <message>
        <source>The loser’s Officer</source>
        <translation>L’officier du perdant</translation>
    </message>
    <message>
        <source>An Officer, if it fails</source>
        <translation>Un officier, en cas d’échec</translation>
    </message>
    <message>
        <source>An Officer deserts</source>
        <translation>Un officier déserte</translation>
    </message>
    <message>
        <source>An Officer is lost</source>
        <translation>Un officier est perdu</translation>
    </message>
    <message>
        <source>Choose with the left and right arrow keys, then press Enter.</source>
        <translation>Choisissez avec les flèches gauche et droite, puis appuyez sur Entrée.</translation>
    </message>
    <message>
        <source>%1 has fired already in this half-bound.</source>
        <translation>%1 a déjà tiré dans cette demi-manche.</translation>
    </message>
    <message>
        <source>ready to finish</source>
        <translation>prêt à terminer</translation>
    </message>
    <message>
        <source>%1: now %2, not %3.</source>
        <translation>%1 : %2 au lieu de %3.</translation>
    </message>
    <message>
        <source>%1: that choice has gone.</source>
        <translation>%1 : ce choix n’existe plus.</translation>
    </message>
    <message>
        <source>While this was open: %1</source>
        <translation>Pendant ce combat : %1</translation>
    </message>
    <message>
        <source>Test to close</source>
        <translation>Test de contact</translation>
    </message>
    <message>
        <source>“%1” is not a distance.</source>
        <translation>« %1 » n’est pas une distance.</translation>
    </message>
    <message>
        <source>The umpire changes the options</source>
        <translation>L’arbitre change les options</translation>
    </message>
    <message>
        <source>Still falling back, with no normal move: %1.</source>
        <translation>Toujours en repli, sans mouvement normal : %1.</translation>
    </message>
    <message>
        <source>%1 is driven off by fire</source>
        <translation>%1 est repoussée par le tir</translation>
    </message>
    <message>
        <source>%1 had fired already</source>
        <translation>%1 avait déjà tiré</translation>
    </message>
    <message>
        <source>morale passed</source>
        <translation>moral réussi</translation>
    </message>
    <message>
        <source>morale failed</source>
        <translation>moral raté</translation>
    </message>
    <message>
        <source>control failed</source>
        <translation>contrôle raté</translation>
    </message>
    <message>
        <source>threw %1 at %2</source>
        <translation>jet de %1 à %2</translation>
    </message>
    <message>
        <source>still falling back: %1</source>
        <translation>toujours en repli : %1</translation>
    </message>
    <message>
        <source>only %1 for %2</source>
        <translation>seulement %1 pour %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 loses %n Set(s)</source>
        <translation>
            <numerusform>%1 perd %n pyramide</numerusform>
            <numerusform>%1 perd %n pyramides</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 loses %n box(es)</source>
        <translation>
            <numerusform>%1 perd %n case</numerusform>
            <numerusform>%1 perd %n cases</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is still falling back.</source>
        <translation>%1 est toujours en repli.</translation>
    </message>
    <message>
        <source>End the half-bound of %1?</source>
        <translation>Finir la demi-manche de %1 ?</translation>
    </message>
    <message>
        <source>in this half-bound</source>
        <translation>dans cette demi-manche</translation>
    </message>
    <message>
        <source>Units left</source>
        <translation>Unités restantes</translation>
    </message>
    <message numerus="yes">
        <source>%n fight(s) (is|are) still open.</source>
        <translation>
            <numerusform>%n combat est encore en cours.</numerusform>
            <numerusform>%n combats sont encore en cours.</numerusform>
        </translation>
    </message>
    <message>
        <source>This decides the battle: %1.</source>
        <translation>Cela décide de la bataille : %1.</translation>
    </message>
    <message>
        <source>%1 fires</source>
        <translation>%1 tire</translation>
    </message>
    <message>
        <source>Serves the session to phones, until it is stopped.</source>
        <translation>Sert la partie aux téléphones, jusqu’à son arrêt.</translation>
    </message>
    <message>
        <source>The address to serve at, in place of 127.0.0.1.</source>
        <translation>L’adresse du serveur, au lieu de 127.0.0.1.</translation>
    </message>
    <message>
        <source>The port, in place of 8470. 0 takes any that is free.</source>
        <translation>Le port, au lieu de 8470. 0 en prend un libre.</translation>
    </message>
    <message>
        <source>Both sides throw their own dice.</source>
        <translation>Les deux camps lancent leurs propres dés.</translation>
    </message>
    <message>
        <source>Hides each side’s sheets from the other, from now on.</source>
        <translation>Cache désormais les fiches de chaque camp à l’autre.</translation>
    </message>
    <message>
        <source>Phones…</source>
        <translation>Téléphones…</translation>
    </message>
    <message>
        <source>Hidden sheets</source>
        <translation>Fiches cachées</translation>
    </message>
    <message>
        <source>Each player can keep his sheets and throw his dice on his own phone, with nothing to install. The phones and this computer must be on one Wi-Fi network, or one phone’s hotspot. It needs no internet. Nothing is encrypted, so use a network that you trust.</source>
        <translation>Chaque joueur peut tenir ses fiches et lancer ses dés sur son téléphone, sans rien installer. Les téléphones et cet ordinateur doivent être sur le même Wi-Fi ou le même partage de connexion. Internet est inutile. Rien n’est chiffré&#xa0;: utilisez un réseau de confiance.</translation>
    </message>
    <message>
        <source>Remove this seat</source>
        <translation>Retirer cette place</translation>
    </message>
    <message>
        <source>Change the codes</source>
        <translation>Changer les codes</translation>
    </message>
    <message>
        <source>Phones</source>
        <translation>Téléphones</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Réseau</translation>
    </message>
    <message>
        <source>A side’s phones show of the enemy only what stands on the table.</source>
        <translation>Les téléphones d’un camp ne montrent de l’ennemi que ce qui est sur la table.</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>Places</translation>
    </message>
    <message>
        <source>Phone</source>
        <translation>Téléphone</translation>
    </message>
    <message>
        <source>Phones that have joined keep their seats.</source>
        <translation>Les téléphones déjà entrés gardent leur place.</translation>
    </message>
    <message>
        <source>This computer only</source>
        <translation>Cet ordinateur seulement</translation>
    </message>
    <message>
        <source>Stop serving phones</source>
        <translation>Arrêter les téléphones</translation>
    </message>
    <message>
        <source>Serve phones</source>
        <translation>Accueillir les téléphones</translation>
    </message>
    <message>
        <source>Scan your side’s picture, or go to %1 and type its code.</source>
        <translation>Scannez l’image de votre camp, ou allez sur %1 et tapez son code.</translation>
    </message>
    <message>
        <source>To watch: %1</source>
        <translation>Pour regarder&#xa0;: %1</translation>
    </message>
    <message>
        <source>watching</source>
        <translation>regarde</translation>
    </message>
    <message>
        <source>connected</source>
        <translation>connecté</translation>
    </message>
    <message>
        <source>offline</source>
        <translation>hors ligne</translation>
    </message>
    <message>
        <source>You have no action to undo.</source>
        <translation>Vous n’avez pas d’action à annuler.</translation>
    </message>
    <message>
        <source>The laptop could not save this, so it does not count. Tell the umpire.</source>
        <translation>L’ordinateur n’a pas pu l’enregistrer, donc cela ne compte pas. Prévenez l’arbitre.</translation>
    </message>
    <message>
        <source>That is no longer there.</source>
        <translation>Cela n’existe plus.</translation>
    </message>
    <message>
        <source>Too many wrong codes have been tried. Wait a few seconds.</source>
        <translation>Trop de codes faux. Attendez quelques secondes.</translation>
    </message>
    <message>
        <source>That is not one of this battle’s codes.</source>
        <translation>Ce n’est pas un code de cette bataille.</translation>
    </message>
    <message>
        <source>A name may have at most %1 characters.</source>
        <translation>Un nom peut avoir au plus %1 caractères.</translation>
    </message>
    <message>
        <source>phone %1</source>
        <translation>téléphone %1</translation>
    </message>
    <message>
        <source>All %1 seats are taken. The umpire can remove one.</source>
        <translation>Les %1 places sont prises. L’arbitre peut en retirer une.</translation>
    </message>
    <message>
        <source>Phones cannot be served at %1, port %2: %3.</source>
        <translation>Impossible de servir les téléphones sur %1, port %2&#xa0;: %3.</translation>
    </message>
    <message>
        <source>failed to move</source>
        <translation>test de mouvement raté</translation>
    </message>
    <message>
        <source>Choose my troops</source>
        <translation>Choisir mes groupes</translation>
    </message>
    <message>
        <source>The enemy’s sheets are hidden.</source>
        <translation>Les fiches de l’ennemi sont cachées.</translation>
    </message>
    <message>
        <source>The laptop did not answer. Look at the log before you try again.</source>
        <translation>L’ordinateur n’a pas répondu. Regardez le journal avant de réessayer.</translation>
    </message>
    <message>
        <source>App throws</source>
        <translation>L’appli lance</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Choisir</translation>
    </message>
    <message>
        <source>Choose a box on row %1.</source>
        <translation>Choisissez une case de la rangée %1.</translation>
    </message>
    <message>
        <source>Gentlest</source>
        <translation>La plus douce</translation>
    </message>
    <message>
        <source>Cross these</source>
        <translation>Les cocher</translation>
    </message>
    <message>
        <source>Where does he come from?</source>
        <translation>D’où vient-il&#xa0;?</translation>
    </message>
    <message>
        <source>Waiting for %1</source>
        <translation>En attente&#xa0;: %1</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Plus tôt</translation>
    </message>
    <message>
        <source>The half-bound has been ended.</source>
        <translation>La demi-manche est finie.</translation>
    </message>
    <message>
        <source>Bound %1: our half-bound</source>
        <translation>Manche %1&#xa0;: à nous</translation>
    </message>
    <message>
        <source>Watching</source>
        <translation>Spectateur</translation>
    </message>
    <message>
        <source>Enemy: %1</source>
        <translation>Ennemi&#xa0;: %1</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Répondre</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>My units</source>
        <translation>Mes unités</translation>
    </message>
    <message>
        <source>Our side</source>
        <translation>Notre camp</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>Ennemi</translation>
    </message>
    <message>
        <source>No connection since %1</source>
        <translation>Pas de connexion depuis %1</translation>
    </message>
    <message>
        <source>Trying again. These sheets may be out of date.</source>
        <translation>Nouvel essai en cours. Ces fiches sont peut-être périmées.</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Connexion…</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Entrer</translation>
    </message>
    <message>
        <source>Join the battle</source>
        <translation>Entrer dans la bataille</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Votre nom</translation>
    </message>
    <message>
        <source>Your side’s code</source>
        <translation>Le code de votre camp</translation>
    </message>
    <message>
        <source>I am</source>
        <translation>Je suis</translation>
    </message>
    <message>
        <source>My troops</source>
        <translation>Mes groupes</translation>
    </message>
    <message>
        <source>We throw our own dice</source>
        <translation>Nous lançons nos dés</translation>
    </message>
    <message>
        <source>We choose our own boxes</source>
        <translation>Nous choisissons nos cases</translation>
    </message>
    <message>
        <source>As in the rules</source>
        <translation>Comme dans les règles</translation>
    </message>
    <message>
        <source>As the phone</source>
        <translation>Comme le téléphone</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Lengths</source>
        <translation>Longueurs</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Apparence</translation>
    </message>
    <message>
        <source>Join with another code</source>
        <translation>Entrer avec un autre code</translation>
    </message>
    <message>
        <source>%1 of %2 boxes crossed</source>
        <translation>%1 cases cochées sur %2</translation>
    </message>
    <message>
        <source>Note, rename or move to another troop…</source>
        <translation>Annoter, renommer ou changer de groupe…</translation>
    </message>
    <message>
        <source>Play by your own rules. Click a unit, and then mark what it has suffered.</source>
        <translation>Jouez selon vos propres règles. Cliquez sur une unité, puis marquez ce qu’elle a subi.</translation>
    </message>
    <message>
        <source>Note on its card</source>
        <translation>Note sur sa carte</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>Traits</translation>
    </message>
    <message>
        <source>Boxes
lost</source>
        <translation>Cases
perdues</translation>
    </message>
    <message>
        <source>Cannot shoot</source>
        <translation>Ne peut tirer</translation>
    </message>
    <message>
        <source>Cannot attack</source>
        <translation>Ne peut attaquer</translation>
    </message>
    <message>
        <source>Tracks</source>
        <translation>Pistes</translation>
    </message>
    <message>
        <source>Name of a new track, such as Hits</source>
        <translation>Nom d’une nouvelle piste, par exemple Touches</translation>
    </message>
    <message>
        <source>Destroys when full</source>
        <translation>Détruit une fois pleine</translation>
    </message>
    <message>
        <source>Recovers</source>
        <translation>Récupère</translation>
    </message>
    <message>
        <source>Overflows into</source>
        <translation>Déborde sur</translation>
    </message>
    <message>
        <source>Values, such as 3, 2, 2, 1</source>
        <translation>Valeurs, par exemple 3, 2, 2, 1</translation>
    </message>
    <message>
        <source>States</source>
        <translation>États</translation>
    </message>
    <message>
        <source>Name of a new state, such as Shaken</source>
        <translation>Nom d’un nouvel état, par exemple Ébranlée</translation>
    </message>
    <message>
        <source>At marked boxes</source>
        <translation>Cases marquées</translation>
    </message>
    <message>
        <source>Markers</source>
        <translation>Marqueurs</translation>
    </message>
    <message>
        <source>Name of a new marker, such as Disordered</source>
        <translation>Nom d’un nouveau marqueur, par exemple En désordre</translation>
    </message>
    <message>
        <source>Goes on</source>
        <translation>Se pose sur</translation>
    </message>
    <message>
        <source>Breaks</source>
        <translation>Ruptures</translation>
    </message>
    <message>
        <source>What breaks</source>
        <translation>Ce qui rompt</translation>
    </message>
    <message>
        <source>That are destroyed, or</source>
        <translation>Qui sont détruites, ou</translation>
    </message>
    <message>
        <source>Name of a new trait, such as Elite</source>
        <translation>Nom d’un nouveau trait, par exemple Élite</translation>
    </message>
    <message>
        <source>Stats</source>
        <translation>Caractéristiques</translation>
    </message>
    <message>
        <source>Name of a new stat, such as Saving throw</source>
        <translation>Nom d’une nouvelle caractéristique, par exemple Sauvegarde</translation>
    </message>
    <message>
        <source>Markers and breaks</source>
        <translation>Marqueurs et ruptures</translation>
    </message>
    <message>
        <source>Traits and stats</source>
        <translation>Traits et caractéristiques</translation>
    </message>
    <message>
        <source>New rule set</source>
        <translation>Nouvelles règles</translation>
    </message>
    <message>
        <source>Club rules</source>
        <translation>Règles du club</translation>
    </message>
    <message>
        <source>Tracks and markers</source>
        <translation>Pistes et marqueurs</translation>
    </message>
    <message>
        <source>cannot shoot</source>
        <translation>ne peut pas tirer</translation>
    </message>
    <message>
        <source>cannot attack</source>
        <translation>ne peut pas attaquer</translation>
    </message>
    <message>
        <source>destroys the unit when full</source>
        <translation>détruit l’unité une fois pleine</translation>
    </message>
    <message>
        <source>overflows into %1</source>
        <translation>déborde sur %1</translation>
    </message>
    <message>
        <source>recovers %1 when its side’s half-bound ends</source>
        <translation>récupère %1 à la fin de la demi-manche de son camp</translation>
    </message>
    <message>
        <source>the first open box gives the unit’s value</source>
        <translation>la première case libre donne la valeur de l’unité</translation>
    </message>
    <message>
        <source>%1 at</source>
        <translation>%1 à</translation>
    </message>
    <message>
        <source>A troop is broken while at least %1 of its units are out of action: %2.</source>
        <translation>Un groupe est en rupture tant qu’au moins %1 de ses unités sont hors de combat : %2.</translation>
    </message>
    <message>
        <source>A side is beaten when a half-bound ends with at least %1 of its units out of action: %2.</source>
        <translation>Un camp est battu si une demi-manche finit avec au moins %1 de ses unités hors de combat : %2.</translation>
    </message>
    <message>
        <source>for a whole troop</source>
        <translation>pour tout un groupe</translation>
    </message>
    <message>
        <source>goes when its side’s half-bound ends</source>
        <translation>disparaît à la fin de la demi-manche de son camp</translation>
    </message>
    <message numerus="yes">
        <source>Broken, with %n unit(s) out of action</source>
        <translation>
            <numerusform>En rupture avec %n unité hors de combat</numerusform>
            <numerusform>En rupture avec %n unités hors de combat</numerusform>
        </translation>
    </message>
    <message>
        <source>Beaten at %1: %2</source>
        <translation>Battu à %1 : %2</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>En rupture</translation>
    </message>
    <message>
        <source>broken</source>
        <translation>en rupture</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Piste</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>Marqueur</translation>
    </message>
    <message>
        <source>Further hits</source>
        <translation>Autres touches</translation>
    </message>
    <message>
        <source>The marker is set</source>
        <translation>Le marqueur est posé</translation>
    </message>
    <message>
        <source>A unit’s card</source>
        <translation>La carte d’une unité</translation>
    </message>
    <message>
        <source>Marks can overflow only into a later track, and “%1” is not one.</source>
        <translation>Les marques ne peuvent déborder que sur une piste suivante, et « %1 » n’en est pas une.</translation>
    </message>
    <message>
        <source>These rules have no state or marker “%1”.</source>
        <translation>Ces règles n’ont pas d’état ni de marqueur « %1 ».</translation>
    </message>
    <message>
        <source>Traits, stat or track</source>
        <translation>Traits, caractéristique ou piste</translation>
    </message>
    <message>
        <source>These rules have no trait “%1”, so it is left out.</source>
        <translation>Ces règles n’ont pas de trait « %1 » : il est ignoré.</translation>
    </message>
    <message>
        <source>clear</source>
        <comment>typed command</comment>
        <translation>efface</translation>
    </message>
    <message>
        <source>These rules have no track “%1”.</source>
        <translation>Ces règles n’ont pas de piste « %1 ».</translation>
    </message>
    <message>
        <source>These rules have no marker “%1”.</source>
        <translation>Ces règles n’ont pas de marqueur « %1 ».</translation>
    </message>
    <message>
        <source>These rules have no trait “%1”.</source>
        <translation>Ces règles n’ont pas de trait « %1 ».</translation>
    </message>
    <message>
        <source>These rules have no stat “%1”.</source>
        <translation>Ces règles n’ont pas de caractéristique « %1 ».</translation>
    </message>
    <message>
        <source>The track “%2” has no state “%1”.</source>
        <translation>La piste « %2 » n’a pas d’état « %1 ».</translation>
    </message>
    <message>
        <source>%1 has no track “%2”.</source>
        <translation>%1 n’a pas de piste « %2 ».</translation>
    </message>
    <message>
        <source>The track “%2” of %1 is full.</source>
        <translation>La piste « %2 » de %1 est pleine.</translation>
    </message>
    <message>
        <source>The track “%2” of %1 has no mark to clear.</source>
        <translation>La piste « %2 » de %1 n’a rien à effacer.</translation>
    </message>
    <message>
        <source>%1 has the marker “%2” already.</source>
        <translation>%1 a déjà le marqueur « %2 ».</translation>
    </message>
    <message>
        <source>%1 does not have the marker “%2”.</source>
        <translation>%1 n’a pas le marqueur « %2 ».</translation>
    </message>
    <message>
        <source>The marker “%1” goes on a unit. Name a unit, and no troop.</source>
        <translation>Le marqueur « %1 » se pose sur une unité. Nommez une unité, et pas de groupe.</translation>
    </message>
    <message>
        <source>The marker “%1” goes on a troop. Name a troop, and no unit.</source>
        <translation>Le marqueur « %1 » se pose sur un groupe. Nommez un groupe, et pas d’unité.</translation>
    </message>
    <message>
        <source>%1 cannot shoot: %2.</source>
        <translation>%1 ne peut pas tirer : %2.</translation>
    </message>
    <message>
        <source>%1 cannot attack: %2.</source>
        <translation>%1 ne peut pas attaquer : %2.</translation>
    </message>
    <message>
        <source>%1 has no figures to count.</source>
        <translation>%1 n’a pas de figurines à compter.</translation>
    </message>
    <message>
        <source>These traits take the sheet over the limit of %1 Sets.</source>
        <translation>Avec ces traits, la fiche dépasse la limite de %1 pyramides.</translation>
    </message>
    <message numerus="yes">
        <source>%n of %1 units out of action</source>
        <translation>
            <numerusform>%n unité hors de combat sur %1</numerusform>
            <numerusform>%n unités hors de combat sur %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Units out of action</source>
        <translation>Unités hors de combat</translation>
    </message>
    <message>
        <source>Hits of %1 on %2</source>
        <translation>Touches de %1 sur %2</translation>
    </message>
    <message>
        <source>%1 is marked “%2”</source>
        <translation>%1 reçoit le marqueur « %2 »</translation>
    </message>
    <message>
        <source>%1 is no longer “%2”</source>
        <translation>%1 perd le marqueur « %2 »</translation>
    </message>
    <message>
        <source>The note on %1 is removed</source>
        <translation>La note sur %1 est retirée</translation>
    </message>
    <message>
        <source>Note on %1: %2</source>
        <translation>Note sur %1 : %2</translation>
    </message>
    <message>
        <source>%1 is broken</source>
        <translation>%1 est en rupture</translation>
    </message>
    <message>
        <source>%1: boxes</source>
        <translation>%1 : cases</translation>
    </message>
    <message>
        <source>Which track or marker?</source>
        <translation>Quelle piste ou quel marqueur ?</translation>
    </message>
    <message>
        <source>No phone can reach “This computer only”. Join a Wi-Fi network or a hotspot, and choose it from the list.</source>
        <translation>Aucun téléphone ne peut joindre «&#xa0;Cet ordinateur seulement&#xa0;». Rejoignez un Wi-Fi ou un partage de connexion, et choisissez-le dans la liste.</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>Annulé : %1</translation>
    </message>
    <message>
        <source>Of the sheets %1, these are read: %2. --sheet chooses others.</source>
        <translation>Parmi les feuilles %1, celles-ci sont lues&#xa0;: %2. --sheet en choisit d’autres.</translation>
    </message>
    <message>
        <source>Nothing is imported. The options --rules, --default-type, --type and --men-per-figure say what a list leaves open.</source>
        <translation>Rien n’est importé. Les options --rules, --default-type, --type et --men-per-figure précisent ce qu’une liste laisse ouvert.</translation>
    </message>
    <message>
        <source>A sheet of the workbook to read. May be repeated.</source>
        <translation>Une feuille du classeur à lire. Peut être répété.</translation>
    </message>
    <message>
        <source>The encoding of a text that is not UTF-8, such as windows-1250.</source>
        <translation>L’encodage d’un texte qui n’est pas en UTF-8, par exemple windows-1250.</translation>
    </message>
    <message>
        <source>Attaches a photograph to a moment of the session.</source>
        <translation>Joint une photo à un moment de la partie.</translation>
    </message>
    <message>
        <source>After this many actions, in place of the last.</source>
        <translation>Après ce nombre d’actions, au lieu de la dernière.</translation>
    </message>
    <message>
        <source>The words beneath it.</source>
        <translation>Sa légende.</translation>
    </message>
    <message>
        <source>Give a width and a height, such as 40x10, from %1 to %2.</source>
        <translation>Donnez une largeur et une hauteur, comme 40x10, de %1 à %2.</translation>
    </message>
    <message>
        <source>“%1” does not begin with the id of a side, a troop or a unit, and “=”.</source>
        <translation>« %1 » ne commence pas par l’identifiant d’un camp, d’un groupe ou d’une unité, suivi de « = ».</translation>
    </message>
    <message>
        <source>The size of the cards: %1.</source>
        <translation>Le format des cartes : %1.</translation>
    </message>
    <message>
        <source>The size of the labels in millimetres, such as 40x10.</source>
        <translation>Le format des étiquettes en millimètres, comme 40x10.</translation>
    </message>
    <message>
        <source>A flag or photograph for the cards of a side, a troop or a unit.</source>
        <translation>Un drapeau ou une photo pour les cartes d’un camp, d’un groupe ou d’une unité.</translation>
    </message>
    <message>
        <source>Puts no blank page between packs.</source>
        <translation>Ne met pas de page blanche entre les dossiers.</translation>
    </message>
    <message>
        <source>Who wrote it, in place of the name that is stored.</source>
        <translation>Son auteur, au lieu du nom enregistré.</translation>
    </message>
    <message>
        <source>Its opening words, in place of those that are stored.</source>
        <translation>Son introduction, au lieu de celle qui est enregistrée.</translation>
    </message>
    <message>
        <source>Hide the advice</source>
        <translation>Masquer les conseils</translation>
    </message>
    <message>
        <source>Show the advice</source>
        <translation>Afficher les conseils</translation>
    </message>
    <message>
        <source>Chain of command…</source>
        <translation>Commandement…</translation>
    </message>
    <message>
        <source>&amp;Carry the survivors forward…</source>
        <translation>Re&amp;porter les survivants…</translation>
    </message>
    <message>
        <source>Carry the survivors forward</source>
        <translation>Reporter les survivants</translation>
    </message>
    <message>
        <source>Make the next scenario</source>
        <translation>Créer le scénario suivant</translation>
    </message>
    <message>
        <source>The numbers are those that each unit begins the next battle with. Double-click one to change it.</source>
        <translation>Chaque unité commence la bataille suivante avec ces nombres. Double-cliquez pour en changer un.</translation>
    </message>
    <message>
        <source>The battle has gone on, so the lines have been worked out again.</source>
        <translation>La bataille a continué&#xa0;: les lignes ont été recalculées.</translation>
    </message>
    <message>
        <source>Destroyed units re-form</source>
        <translation>Les unités détruites se reforment</translation>
    </message>
    <message>
        <source>Lost Officers are made up</source>
        <translation>Les officiers perdus sont remplacés</translation>
    </message>
    <message>
        <source>Damage that stays</source>
        <translation>Dégâts qui restent</translation>
    </message>
    <message>
        <source>Lost figures that return</source>
        <translation>Figurines perdues qui reviennent</translation>
    </message>
    <message>
        <source>Chain of command</source>
        <translation>Chaîne de commandement</translation>
    </message>
    <message>
        <source>Add a formation</source>
        <translation>Ajouter une grande unité</translation>
    </message>
    <message>
        <source>Army’s commander</source>
        <translation>Commandant de l’armée</translation>
    </message>
    <message>
        <source>A formation, such as a division or a corps, groups troops and changes no rule. Afterwards, choose each troop’s formation and commander in the army’s list.</source>
        <translation>Une grande unité, comme une division ou un corps, réunit des groupes et ne change aucune règle. Choisissez ensuite la grande unité et le commandant de chaque groupe dans la liste de l’armée.</translation>
    </message>
    <message>
        <source>Formation</source>
        <translation>Grande unité</translation>
    </message>
    <message>
        <source>Commander</source>
        <translation>Commandant</translation>
    </message>
    <message>
        <source>Part of</source>
        <translation>Fait partie de</translation>
    </message>
    <message>
        <source>Import this sheet</source>
        <translation>Importer cette feuille</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tableau</translation>
    </message>
    <message>
        <source>Written as</source>
        <translation>Forme</translation>
    </message>
    <message>
        <source>On the right is how each line is read. Click anything there to put it right.</source>
        <translation>À droite figure la lecture de chaque ligne. Cliquez sur un élément pour le corriger.</translation>
    </message>
    <message>
        <source>No sheet is chosen.</source>
        <translation>Aucune feuille n’est choisie.</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>Forces</translation>
    </message>
    <message>
        <source>&amp;Briefing and map…</source>
        <translation>&amp;Briefing et carte…</translation>
    </message>
    <message>
        <source>&amp;Late units</source>
        <translation>Ren&amp;forts</translation>
    </message>
    <message>
        <source>Change an &amp;arrival…</source>
        <translation>Modifier une &amp;arrivée…</translation>
    </message>
    <message>
        <source>Bring on units &amp;from the library…</source>
        <translation>Faire entrer des unités de la &amp;bibliothèque…</translation>
    </message>
    <message>
        <source>&amp;End the battle…</source>
        <translation>Ter&amp;miner la bataille…</translation>
    </message>
    <message>
        <source>Briefing for all</source>
        <translation>Briefing pour tous</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>For %1 only</source>
        <translation>Réservé au camp %1</translation>
    </message>
    <message>
        <source>Arrivals</source>
        <translation>Arrivées</translation>
    </message>
    <message>
        <source>Still to come</source>
        <translation>Encore attendus</translation>
    </message>
    <message>
        <source>Comes on in bound</source>
        <translation>Entre à la manche</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Maintenant</translation>
    </message>
    <message>
        <source>Late units from the library</source>
        <translation>Renforts de la bibliothèque</translation>
    </message>
    <message>
        <source>There is none yet. Make or import one on the Armies page.</source>
        <translation>Il n’y en a pas encore. Créez-en ou importez-en une sur la page Armées.</translation>
    </message>
    <message>
        <source>End the battle</source>
        <translation>Terminer la bataille</translation>
    </message>
    <message>
        <source>How it ends</source>
        <translation>Comment elle finit</translation>
    </message>
    <message>
        <source>Closing time: on points</source>
        <translation>Heure de fermeture&#xa0;: aux points</translation>
    </message>
    <message>
        <source>%1 concedes</source>
        <translation>%1 abandonne</translation>
    </message>
    <message>
        <source>The umpire’s word: %1 wins</source>
        <translation>Décision de l’arbitre&#xa0;: %1 gagne</translation>
    </message>
    <message>
        <source>The umpire’s word: a draw</source>
        <translation>Décision de l’arbitre&#xa0;: match nul</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motif</translation>
    </message>
    <message>
        <source>For the report, if you wish</source>
        <translation>Pour le rapport, si vous le souhaitez</translation>
    </message>
    <message>
        <source>Copy for a spreadsheet</source>
        <translation>Copier pour un tableur</translation>
    </message>
    <message>
        <source>Flags and photographs</source>
        <translation>Drapeaux et photos</translation>
    </message>
    <message>
        <source>Choose a picture…</source>
        <translation>Choisir une image…</translation>
    </message>
    <message>
        <source>A card shows its unit’s picture, or else its troop’s, or else its side’s.</source>
        <translation>Une carte montre l’image de son unité, sinon celle de son groupe, sinon celle de son camp.</translation>
    </message>
    <message>
        <source>A pack for each player</source>
        <translation>Un dossier par joueur</translation>
    </message>
    <message>
        <source>For printing on both sides</source>
        <translation>Pour impression recto verso</translation>
    </message>
    <message>
        <source>Briefing and order of battle</source>
        <translation>Briefing et ordre de bataille</translation>
    </message>
    <message>
        <source>Rosters, a player a page</source>
        <translation>Listes, une page par joueur</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Save in another format</source>
        <translation>Enregistrer dans un autre format</translation>
    </message>
    <message>
        <source>Sending them to the printer…</source>
        <translation>Envoi à l’imprimante…</translation>
    </message>
    <message>
        <source>The printer did not take the pages: %1</source>
        <translation>L’imprimante n’a pas accepté les pages : %1</translation>
    </message>
    <message>
        <source>Move to this moment</source>
        <translation>Déplacer à ce moment</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Légende</translation>
    </message>
    <message>
        <source>Photographs</source>
        <translation>Photos</translation>
    </message>
    <message>
        <source>Add photographs…</source>
        <translation>Ajouter des photos…</translation>
    </message>
    <message>
        <source>Photograph</source>
        <translation>Photo</translation>
    </message>
    <message>
        <source>No photograph had been taken by this moment.</source>
        <translation>Aucune photo n’avait encore été prise à ce moment.</translation>
    </message>
    <message>
        <source>Go to a moment, and add photographs of the table or drop them here. Players can also send them from their phones. They go into the report.</source>
        <translation>Allez à un moment, puis ajoutez des photos de la table ou déposez-les ici. Les joueurs peuvent aussi en envoyer depuis leur téléphone. Elles figurent dans le compte rendu.</translation>
    </message>
    <message>
        <source>Adding photographs…</source>
        <translation>Ajout des photos…</translation>
    </message>
    <message numerus="yes">
        <source>%n photograph(s) added.</source>
        <translation>
            <numerusform>%n photo ajoutée.</numerusform>
            <numerusform>%n photos ajoutées.</numerusform>
        </translation>
    </message>
    <message>
        <source>The photograph has been moved.</source>
        <translation>La photo a été déplacée.</translation>
    </message>
    <message>
        <source>The photograph has been removed.</source>
        <translation>La photo a été retirée.</translation>
    </message>
    <message>
        <source>left: %1</source>
        <translation>reste : %1</translation>
    </message>
    <message>
        <source>Campaigns</source>
        <translation>Campagnes</translation>
    </message>
    <message numerus="yes">
        <source>%n battle(s)</source>
        <translation>
            <numerusform>%n bataille</numerusform>
            <numerusform>%n batailles</numerusform>
        </translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>Exporter en CSV…</translation>
    </message>
    <message>
        <source>After a battle, choose “Carry the survivors forward” in the File menu. The battles that follow each other then appear here.</source>
        <translation>Après une bataille, choisissez «&#xa0;Reporter les survivants&#xa0;» dans le menu Fichier. Les batailles qui se suivent apparaîtront ici.</translation>
    </message>
    <message>
        <source>Double-click a battle to review it.</source>
        <translation>Double-cliquez sur une bataille pour la revoir.</translation>
    </message>
    <message>
        <source>Open a row to see each battle.</source>
        <translation>Ouvrez une ligne pour voir chaque bataille.</translation>
    </message>
    <message>
        <source>Write the report…</source>
        <translation>Rédiger le compte rendu…</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Auteur</translation>
    </message>
    <message>
        <source>A few words of your own, to open the report</source>
        <translation>Quelques mots de votre main, pour ouvrir le compte rendu</translation>
    </message>
    <message>
        <source>Introduction</source>
        <translation>Introduction</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>Sections</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Lieu</translation>
    </message>
    <message>
        <source>Special rules</source>
        <translation>Règles spéciales</translation>
    </message>
    <message>
        <source>Choose a map picture…</source>
        <translation>Choisir une image de carte…</translation>
    </message>
    <message>
        <source>Remove the map</source>
        <translation>Retirer la carte</translation>
    </message>
    <message>
        <source>Add an objective</source>
        <translation>Ajouter un objectif</translation>
    </message>
    <message>
        <source>Last bound</source>
        <translation>Dernière manche</translation>
    </message>
    <message>
        <source>Objective</source>
        <translation>Objectif</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Held at the start by</source>
        <translation>Tenu au début par</translation>
    </message>
    <message>
        <source>If no side is beaten by the end of the last bound, the side whose objectives are worth more points wins. If the points are level, the side that is further from its breaking point wins.</source>
        <translation>Si aucun camp n’est battu à la fin de la dernière manche, celui dont les objectifs valent le plus de points gagne. À égalité, le camp le plus loin de son point de rupture gagne.</translation>
    </message>
    <message>
        <source>Objective %1</source>
        <translation>Objectif %1</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Personne</translation>
    </message>
    <message>
        <source>The side on the left acts first.</source>
        <translation>Le camp de gauche joue en premier.</translation>
    </message>
    <message>
        <source>Briefing and map</source>
        <translation>Briefing et carte</translation>
    </message>
    <message>
        <source>Objectives and ending</source>
        <translation>Objectifs et fin</translation>
    </message>
    <message>
        <source>Briefing for this side only</source>
        <translation>Briefing pour ce camp seulement</translation>
    </message>
    <message>
        <source>Take an army from the library</source>
        <translation>Prendre une armée de la bibliothèque</translation>
    </message>
    <message>
        <source>Copy this army to the library</source>
        <translation>Copier cette armée dans la bibliothèque</translation>
    </message>
    <message>
        <source>“%1” is now on the Armies page.</source>
        <translation>«&#xa0;%1&#xa0;» est maintenant sur la page Armées.</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>Scénarios</translation>
    </message>
    <message>
        <source>A scenario is a battle that is ready to play: two armies, with a briefing, a map, arrivals and objectives if you want them.

You need none for an ordinary game. To see what one can do, copy the sample Quatre Bras.</source>
        <translation>Un scénario est une bataille prête à jouer&#xa0;: deux armées, avec un briefing, une carte, des arrivées et des objectifs si vous le voulez.

Une partie ordinaire n’en a pas besoin. Pour voir ce qu’il permet, copiez l’exemple Quatre Bras.</translation>
    </message>
    <message>
        <source>New scenario</source>
        <translation>Nouveau scénario</translation>
    </message>
    <message>
        <source>Copy a sample</source>
        <translation>Copier un exemple</translation>
    </message>
    <message>
        <source>It cannot be played yet. %1</source>
        <translation>Il n’est pas encore jouable. %1</translation>
    </message>
    <message>
        <source>First side</source>
        <translation>Premier camp</translation>
    </message>
    <message>
        <source>Importing a list</source>
        <translation>Importer une liste</translation>
    </message>
    <message>
        <source>A historical battle, with a briefing, arrivals and objectives.</source>
        <translation>Une bataille historique, avec briefing, arrivées et objectifs.</translation>
    </message>
    <message>
        <source>The bound in which it comes on. 1 is from the start.</source>
        <translation>La manche d’entrée. 1 signifie dès le début.</translation>
    </message>
    <message>
        <source>The boxes that it has lost before the battle.</source>
        <translation>Les cases perdues avant la bataille.</translation>
    </message>
    <message>
        <source>Arrives</source>
        <translation>Arrivée</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Dégâts</translation>
    </message>
    <message numerus="yes">
        <source>%n figure(s) lost</source>
        <translation>
            <numerusform>%n figurine perdue</numerusform>
            <numerusform>%n figurines perdues</numerusform>
        </translation>
    </message>
    <message>
        <source>Takes part</source>
        <translation>Participe</translation>
    </message>
    <message>
        <source>At the end of this battle</source>
        <translation>À la fin de cette bataille</translation>
    </message>
    <message>
        <source>Boxes crossed</source>
        <translation>Cases cochées</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Rien</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>Lu comme</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Effectif</translation>
    </message>
    <message>
        <source>Also</source>
        <translation>En plus</translation>
    </message>
    <message>
        <source>arrives in bound %1</source>
        <translation>arrive à la manche %1</translation>
    </message>
    <message>
        <source>As written</source>
        <translation>Texte d’origine</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>Au début</translation>
    </message>
    <message>
        <source>It may have at most %1 characters.</source>
        <translation>%1 caractères au plus sont permis.</translation>
    </message>
    <message>
        <source>That is not a photograph that the laptop can read.</source>
        <translation>Ce n’est pas une photo que l’ordinateur puisse lire.</translation>
    </message>
    <message>
        <source>A session can hold at most %1 photographs.</source>
        <translation>Une partie peut contenir au plus %1 photos.</translation>
    </message>
    <message>
        <source>nobody</source>
        <translation>personne</translation>
    </message>
    <message>
        <source>bound %1</source>
        <translation>manche %1</translation>
    </message>
    <message>
        <source>Order of battle</source>
        <translation>Ordre de bataille</translation>
    </message>
    <message>
        <source>Commander: %1</source>
        <translation>Commandant : %1</translation>
    </message>
    <message>
        <source>For both sides</source>
        <translation>Pour les deux camps</translation>
    </message>
    <message>
        <source>Play from your phone</source>
        <translation>Jouez sur votre téléphone</translation>
    </message>
    <message>
        <source>Join the umpire’s Wi-Fi and scan this picture. Or go to %1 and type this code:</source>
        <translation>Rejoignez le Wi-Fi de l’arbitre et scannez cette image. Ou allez sur %1 et tapez ce code :</translation>
    </message>
    <message>
        <source>Briefing</source>
        <translation>Briefing</translation>
    </message>
    <message>
        <source>How it is won</source>
        <translation>Conditions de victoire</translation>
    </message>
    <message>
        <source>If neither side is beaten by the end of bound %1, the side with more points wins. If the points are equal, the side that is further from its breaking point wins.</source>
        <translation>Si aucun camp n’est battu à la fin de la manche %1, celui qui a le plus de points gagne. À égalité, le camp le plus éloigné de son point de rupture gagne.</translation>
    </message>
    <message>
        <source>Poker sleeve</source>
        <translation>Protège-carte poker</translation>
    </message>
    <message>
        <source>Bridge sleeve</source>
        <translation>Protège-carte bridge</translation>
    </message>
    <message>
        <source>Tarot sleeve</source>
        <translation>Protège-carte tarot</translation>
    </message>
    <message>
        <source>Index card %1</source>
        <translation>Fiche bristol %1</translation>
    </message>
    <message>
        <source>Ranks are shown as the firer sees them: rank 1 is nearest, and file 1 is at the right. Cross losses off the last rank, from its highest file number down.</source>
        <translation>Les rangs sont vus par le tireur : le rang 1 est le plus proche, et la file 1 est à droite. Rayez les pertes au dernier rang, en partant du plus grand numéro de file.</translation>
    </message>
    <message>
        <source>This side is blank, so that the next pack starts on a new sheet.</source>
        <translation>Cette page est blanche, pour que le dossier suivant commence sur une nouvelle feuille.</translation>
    </message>
    <message>
        <source>Unit and stands</source>
        <translation>Unité et socles</translation>
    </message>
    <message>
        <source>ends after bound %1</source>
        <translation>finit après la manche %1</translation>
    </message>
    <message>
        <source>Each Set lost takes %1 off morale.</source>
        <translation>Chaque pyramide perdue retire %1 au moral.</translation>
    </message>
    <message>
        <source>A troop that fails its control test moves %1.</source>
        <translation>Un groupe qui rate son test de contrôle avance de %1.</translation>
    </message>
    <message>
        <source>Loss Number %1, rising to %2 as troops arrive</source>
        <translation>Seuil de pertes %1, puis %2 avec les renforts</translation>
    </message>
    <message>
        <source>fire</source>
        <translation>tir</translation>
    </message>
    <message>
        <source>dice</source>
        <translation>dés</translation>
    </message>
    <message>
        <source>move</source>
        <translation>marche</translation>
    </message>
    <message>
        <source>figures</source>
        <translation>figurines</translation>
    </message>
    <message>
        <source>firers</source>
        <translation>tireurs</translation>
    </message>
    <message>
        <source>a stand</source>
        <translation>par socle</translation>
    </message>
    <message>
        <source>melee</source>
        <translation>mêlée</translation>
    </message>
    <message>
        <source>score</source>
        <translation>score</translation>
    </message>
    <message>
        <source>rows upward: %1</source>
        <translation>rangées en montant : %1</translation>
    </message>
    <message>
        <source>“%1” is not a picture that can be used. Choose a PNG or a JPEG file.</source>
        <translation>« %1 » n’est pas une image utilisable. Choisissez un fichier PNG ou JPEG.</translation>
    </message>
    <message>
        <source>The picture “%1” is too large: %2 by %3 pixels, where the limit is %4 million.</source>
        <translation>L’image « %1 » est trop grande : %2 sur %3 pixels, alors que la limite est de %4 millions.</translation>
    </message>
    <message>
        <source>The picture “%1” is damaged.</source>
        <translation>L’image « %1 » est endommagée.</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Images</translation>
    </message>
    <message>
        <source>due in bound %1</source>
        <translation>attendu à la manche %1</translation>
    </message>
    <message>
        <source>began damaged</source>
        <translation>déjà éprouvée au départ</translation>
    </message>
    <message>
        <source>Stands left</source>
        <translation>Socles restants</translation>
    </message>
    <message>
        <source>Figures left</source>
        <translation>Figurines restantes</translation>
    </message>
    <message>
        <source>%1 marked</source>
        <translation>%1 : cases cochées</translation>
    </message>
    <message>
        <source>Units not yet arrived</source>
        <translation>Unités pas encore arrivées</translation>
    </message>
    <message>
        <source>Played on %1</source>
        <translation>Joué le %1</translation>
    </message>
    <message>
        <source>Report by %1</source>
        <translation>Compte rendu de %1</translation>
    </message>
    <message>
        <source>Held by</source>
        <translation>Tenu par</translation>
    </message>
    <message>
        <source>The orders for %1</source>
        <translation>Les ordres du camp %1</translation>
    </message>
    <message>
        <source>Arriving: %1</source>
        <translation>Arrivées&#xa0;: %1</translation>
    </message>
    <message>
        <source>The scenario</source>
        <translation>Le scénario</translation>
    </message>
    <message>
        <source>The story</source>
        <translation>Le récit</translation>
    </message>
    <message>
        <source>Appendix: the full log</source>
        <translation>Annexe : le journal complet</translation>
    </message>
    <message>
        <source>Appendix: the charts’ numbers</source>
        <translation>Annexe : chiffres des graphiques</translation>
    </message>
    <message>
        <source>The first Set is lost.</source>
        <translation>La première pyramide est perdue.</translation>
    </message>
    <message>
        <source>First blood.</source>
        <translation>Premier sang.</translation>
    </message>
    <message>
        <source>The heaviest blow falls on %1: %2.</source>
        <translation>Le coup le plus dur frappe %1 : %2.</translation>
    </message>
    <message>
        <source>Half-way to defeat for %1, with %2 out of action.</source>
        <translation>%1 est à mi-chemin de la défaite, avec %2 hors de combat.</translation>
    </message>
    <message>
        <source>held by %1</source>
        <translation>tenu par %1</translation>
    </message>
    <message>
        <source>Copy as a picture</source>
        <translation>Copier comme image</translation>
    </message>
    <message>
        <source>Save as a picture…</source>
        <translation>Enregistrer comme image…</translation>
    </message>
    <message>
        <source>Copy the table</source>
        <translation>Copier le tableau</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Vainqueur</translation>
    </message>
    <message>
        <source>A troop usually has %1 to %2 units. %3 of these troops have more or fewer.</source>
        <translation>Un groupe compte d’ordinaire %1 à %2 unités. %3 de ces groupes en ont plus ou moins.</translation>
    </message>
    <message>
        <source>The encoding “%1” is not known on this computer. Save the file as UTF-8.</source>
        <translation>L’encodage «&#xa0;%1&#xa0;» est inconnu sur cet ordinateur. Enregistrez le fichier en UTF-8.</translation>
    </message>
    <message>
        <source>The text is not in the encoding “%1”.</source>
        <translation>Le texte n’est pas dans l’encodage «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>It is read as a heading, so “%1” is not used.</source>
        <translation>Elle est lue comme un titre, donc «&#xa0;%1&#xa0;» n’est pas utilisé.</translation>
    </message>
    <message>
        <source>The battery gives no stands, and is read as one.</source>
        <translation>La batterie n’indique pas de socles, et compte pour un socle.</translation>
    </message>
    <message>
        <source>“%1” gives no number, and is read as one figure.</source>
        <translation>«&#xa0;%1&#xa0;» n’indique pas de nombre, et compte pour une figurine.</translation>
    </message>
    <message>
        <source>“%1” gives no stands, figures or men, so it is left out.</source>
        <translation>«&#xa0;%1&#xa0;» n’indique ni socles, ni figurines, ni hommes, et n’est pas importé.</translation>
    </message>
    <message>
        <source>Formation number</source>
        <translation>Numéro de formation</translation>
    </message>
    <message>
        <source>Troop arrives</source>
        <translation>Arrivée du groupe</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Qualité</translation>
    </message>
    <message>
        <source>“%1” counts the unit&apos;s own officers, not a troop&apos;s Officers, and is only kept as a note.</source>
        <translation>«&#xa0;%1&#xa0;» compte les officiers de l’unité, non les Officiers d’un groupe, et n’est gardé qu’en note.</translation>
    </message>
    <message>
        <source>“%1” is a second strength on the line, and is only kept as a note. Give each unit a line of its own.</source>
        <translation>«&#xa0;%1&#xa0;» est un second effectif sur la ligne, et n’est gardé qu’en note. Donnez une ligne à chaque unité.</translation>
    </message>
    <message>
        <source>“%1” is read as one number.</source>
        <translation>«&#xa0;%1&#xa0;» est lu comme un seul nombre.</translation>
    </message>
    <message>
        <source>The footnote mark “%1” is left out.</source>
        <translation>L’appel de note «&#xa0;%1&#xa0;» est omis.</translation>
    </message>
    <message>
        <source>This is a document, which cannot be read. Open it, copy the list and paste it.</source>
        <translation>C’est un document, qui ne peut pas être lu. Ouvrez-le, copiez la liste et collez-la.</translation>
    </message>
    <message>
        <source>This is a web page&apos;s HTML. Open it in a browser, copy the list and paste it.</source>
        <translation>C’est le HTML d’une page web. Ouvrez-la dans un navigateur, copiez la liste et collez-la.</translation>
    </message>
    <message>
        <source>Write each unit on a line of its own, with its stands, figures or men: “1st Foot - 4 bases light infantry”.</source>
        <translation>Écrivez chaque unité sur sa propre ligne, avec ses socles, figurines ou hommes&#xa0;: «&#xa0;1er Léger - 4 socles infanterie légère&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” is struck out, and is left out.</source>
        <translation>«&#xa0;%1&#xa0;» est barré, et est omis.</translation>
    </message>
    <message>
        <source>The list is over the limit of %1 levels of headings.</source>
        <translation>La liste dépasse la limite de %1 niveaux de titres.</translation>
    </message>
    <message>
        <source>A colour such as “%1” is not used. Write it as #rrggbb.</source>
        <translation>Une couleur comme «&#xa0;%1&#xa0;» n’est pas utilisée. Écrivez-la sous la forme #rrggbb.</translation>
    </message>
    <message>
        <source>The row is hidden in the workbook. It is read like the others.</source>
        <translation>La ligne est masquée dans le classeur. Elle est lue comme les autres.</translation>
    </message>
    <message>
        <source>The cell holds the spreadsheet&apos;s error %1.</source>
        <translation>La cellule contient l’erreur %1 du tableur.</translation>
    </message>
    <message>
        <source>The formula “%1” was saved without its value. Open the workbook in a spreadsheet program and save it again.</source>
        <translation>La formule «&#xa0;%1&#xa0;» a été enregistrée sans sa valeur. Ouvrez le classeur dans un tableur et enregistrez-le de nouveau.</translation>
    </message>
    <message>
        <source>The spreadsheet has made a date or a time of this cell: “%1”. If you typed something like 1/5, type it again as text.</source>
        <translation>Le tableur a fait de cette cellule une date ou une heure&#xa0;: «&#xa0;%1&#xa0;». Si vous aviez saisi quelque chose comme 1/5, saisissez-le de nouveau comme texte.</translation>
    </message>
    <message>
        <source>The column “%1” counts each unit&apos;s own officers, not a troop&apos;s Officers, and is not used.</source>
        <translation>La colonne «&#xa0;%1&#xa0;» compte les officiers de chaque unité, non les Officiers d’un groupe, et n’est pas utilisée.</translation>
    </message>
    <message>
        <source>The column “%1” is used only where no figures are given.</source>
        <translation>La colonne «&#xa0;%1&#xa0;» ne sert que là où les figurines ne sont pas indiquées.</translation>
    </message>
    <message>
        <source>“%1” is not the number of a bound, and is only kept as a note.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas le numéro d’une manche, et n’est gardé qu’en note.</translation>
    </message>
    <message>
        <source>Skipped, as it is the total of other units: “%1”.</source>
        <translation>Ignorée, car c’est le total d’autres unités&#xa0;: «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>It gives no type, and is read as “%1”.</source>
        <translation>Elle n’indique pas de type, et est lue comme «&#xa0;%1&#xa0;».</translation>
    </message>
    <message numerus="yes">
        <source>This backup lacks %n photograph(s). Automatic backups keep theirs in the folder “photographs” beside them.</source>
        <translation>
            <numerusform>Il manque %n photo à cette sauvegarde. Les sauvegardes automatiques gardent les leurs dans le dossier « photographs » voisin.</numerusform>
            <numerusform>Il manque %n photos à cette sauvegarde. Les sauvegardes automatiques gardent les leurs dans le dossier « photographs » voisin.</numerusform>
        </translation>
    </message>
    <message>
        <source>Wins so far</source>
        <translation>Victoires à ce jour</translation>
    </message>
    <message>
        <source>A photograph cannot come before the start of the battle.</source>
        <translation>Une photo ne peut pas précéder le début de la bataille.</translation>
    </message>
    <message>
        <source>The photograph at action %1 is too large, or is no picture.</source>
        <translation>La photo de l’action %1 est trop grande, ou n’est pas une image.</translation>
    </message>
    <message>
        <source>%1 is not on the table yet.</source>
        <translation>%1 n’est pas encore sur la table.</translation>
    </message>
    <message>
        <source>%1 has arrived already.</source>
        <translation>%1 est déjà là.</translation>
    </message>
    <message>
        <source>Name either a unit or a troop.</source>
        <translation>Indiquez soit une unité, soit un groupe.</translation>
    </message>
    <message>
        <source>This side has no formation “%1”.</source>
        <translation>Ce camp n’a pas de grande unité «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The formation “%1” would be part of itself.</source>
        <translation>La grande unité «&#xa0;%1&#xa0;» ferait partie d’elle-même.</translation>
    </message>
    <message>
        <source>There is no objective “%1”.</source>
        <translation>Il n’y a pas d’objectif «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>That would not change who holds “%1”.</source>
        <translation>Cela ne changerait pas qui tient «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” cannot begin the battle with every Set lost.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas commencer la bataille sans aucune pyramide.</translation>
    </message>
    <message>
        <source>The battle has a result already.</source>
        <translation>La bataille a déjà un résultat.</translation>
    </message>
    <message>
        <source>A concession needs a side as its winner.</source>
        <translation>Un abandon demande un camp vainqueur.</translation>
    </message>
    <message>
        <source>still to come</source>
        <translation>encore attendue</translation>
    </message>
    <message>
        <source>Bound %1 of %2: %3 to act</source>
        <translation>Manche %1 sur %2&#xa0;: %3 joue</translation>
    </message>
    <message>
        <source>%1 begins the battle broken, and is beaten unless it recovers at once.</source>
        <translation>%1 commence la bataille rompu, et sera battu s’il ne se reprend pas aussitôt.</translation>
    </message>
    <message>
        <source>%1 is now due in bound %2</source>
        <translation>%1 arrive désormais à la manche %2</translation>
    </message>
    <message>
        <source>The umpire brings on %1</source>
        <translation>L’arbitre fait entrer %1</translation>
    </message>
    <message>
        <source>%1 takes “%2”</source>
        <translation>%1 prend «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>Nobody holds “%1”</source>
        <translation>Personne ne tient «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>The battle ends</source>
        <translation>La bataille se termine</translation>
    </message>
    <message>
        <source>%1 arrives: put it on the table.</source>
        <translation>%1 arrive&#xa0;: à poser sur la table.</translation>
    </message>
    <message>
        <source>Reinforcements</source>
        <translation>Renforts</translation>
    </message>
    <message>
        <source>%1 has no unit left.</source>
        <translation>%1 n’a plus d’unité.</translation>
    </message>
    <message>
        <source>%1 has reached its Loss Number of %2.</source>
        <translation>%1 a atteint son seuil de pertes de %2.</translation>
    </message>
    <message>
        <source>%1 is beaten.</source>
        <translation>%1 est battu.</translation>
    </message>
    <message>
        <source>The sides are level on points and on losses.</source>
        <translation>Les camps sont à égalité de points et de pertes.</translation>
    </message>
    <message>
        <source>%1 leads on points, %2 to %3.</source>
        <translation>%1 mène aux points, %2 à %3.</translation>
    </message>
    <message>
        <source>Neither leads on points, and %1 is further from its breaking point.</source>
        <translation>Aucun ne mène aux points, et %1 est plus loin de son point de rupture.</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message>
        <source>The battle ends after bound %1.</source>
        <translation>La bataille se termine après la manche %1.</translation>
    </message>
    <message>
        <source>held by nobody</source>
        <translation>tenu par personne</translation>
    </message>
    <message>
        <source>on points after the last bound</source>
        <translation>aux points après la dernière manche</translation>
    </message>
    <message>
        <source>on points at closing time</source>
        <translation>aux points à l’heure de fermeture</translation>
    </message>
    <message>
        <source>by concession</source>
        <translation>par abandon</translation>
    </message>
    <message>
        <source>by the umpire’s word</source>
        <translation>par décision de l’arbitre</translation>
    </message>
    <message>
        <source>by losses</source>
        <translation>par les pertes</translation>
    </message>
    <message>
        <source>The last bound has ended.</source>
        <translation>La dernière manche est terminée.</translation>
    </message>
    <message>
        <source>Time was called.</source>
        <translation>Le temps est écoulé.</translation>
    </message>
    <message>
        <source>%1 concedes.</source>
        <translation>%1 abandonne.</translation>
    </message>
    <message>
        <source>The umpire has decided.</source>
        <translation>L’arbitre a tranché.</translation>
    </message>
    <message>
        <source>This is the last bound. See that the objectives are up to date.</source>
        <translation>C’est la dernière manche. Vérifiez que les objectifs sont à jour.</translation>
    </message>
    <message>
        <source>Due to arrive next: %1.</source>
        <translation>Prochaines arrivées&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Briefing and objectives</source>
        <translation>Briefing et objectifs</translation>
    </message>
    <message>
        <source>The photograph has been added.</source>
        <translation>La photo a été ajoutée.</translation>
    </message>
    <message>
        <source>The briefing is in the Battle menu.</source>
        <translation>Le briefing est dans le menu Bataille.</translation>
    </message>
    <message>
        <source>Your first game</source>
        <translation>Votre première partie</translation>
    </message>
    <message>
        <source>Windows and macOS</source>
        <translation>Windows et macOS</translation>
    </message>
    <message>
        <source>Escape closes. A double click leaves full screen.</source>
        <translation>Échap ferme. Un double clic quitte le plein écran.</translation>
    </message>
    <message>
        <source>The file cannot be moved or replaced. Close any other window or program that has it open.</source>
        <translation>Le fichier ne peut être ni déplacé ni remplacé. Fermez toute autre fenêtre ou tout programme qui l’a ouvert.</translation>
    </message>
    <message>
        <source>To restore the newest backup, run: %1</source>
        <comment>battlesheet-cli restore </comment>
        <translation>Pour restaurer la sauvegarde la plus récente, lancez&#xa0;: %1</translation>
    </message>
    <message>
        <source>Only an army builder’s own file can be made into a rule set.</source>
        <translation>Seul le fichier d’un créateur de listes peut donner des règles.</translation>
    </message>
    <message>
        <source>These units are for a rule set made from the file. --rules-out writes it.</source>
        <translation>Ces unités sont faites pour des règles tirées du fichier. --rules-out les écrit.</translation>
    </message>
    <message>
        <source>Nothing is imported.</source>
        <translation>Rien n’est importé.</translation>
    </message>
    <message>
        <source>Say which with %1.</source>
        <translation>Précisez-le avec %1.</translation>
    </message>
    <message>
        <source>Or name the one that it has, as in %1.</source>
        <translation>Ou indiquez son encodage, comme dans %1.</translation>
    </message>
    <message>
        <source>Reads a list, a table or an army builder’s file, and prints the sides for a scenario.</source>
        <translation>Lit une liste, un tableau ou le fichier d’un créateur de listes, et affiche les camps pour un scénario.</translation>
    </message>
    <message>
        <source>Writes a rule set made from an army builder’s file, or adds to the one that is there.</source>
        <translation>Écrit des règles tirées du fichier d’un créateur de listes, ou complète celles qui existent.</translation>
    </message>
    <message>
        <source>What a list’s bare numbers are: %1.</source>
        <translation>Ce que sont les nombres seuls d’une liste&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The samples are %1.</source>
        <translation>Les exemples sont %1.</translation>
    </message>
    <message>
        <source>Starts a session from a file, or a sample such as river-crossing, and prints its id.</source>
        <translation>Lance une partie depuis un fichier ou un exemple comme river-crossing, et affiche son identifiant.</translation>
    </message>
    <message>
        <source>Drop a file from your army builder or a spreadsheet here. Or copy your order of battle and paste it, or start a new army.

A table needs columns such as Troop, Unit, Type and Stands. A list has lines such as “17e Ligne - 4 bases medium infantry”.</source>
        <translation>Déposez ici un fichier de votre créateur de listes ou d’un tableur. Ou copiez votre ordre de bataille et collez-le, ou créez une armée.

Un tableau a des colonnes comme Groupe, Unité, Type et Socles. Une liste a des lignes comme «&#xa0;17e Ligne - 4 socles infanterie moyenne&#xa0;».</translation>
    </message>
    <message>
        <source>Which of these reads rightly?</source>
        <translation>Quelle ligne se lit correctement&#xa0;?</translation>
    </message>
    <message>
        <source>What are the numbers that have no word?</source>
        <translation>Que sont les nombres sans mot&#xa0;?</translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>Nouveau&#xa0;: %1</translation>
    </message>
    <message>
        <source>This text is not UTF-8. Choose the encoding in which it reads rightly.</source>
        <translation>Ce texte n’est pas en UTF-8. Choisissez l’encodage dans lequel il se lit correctement.</translation>
    </message>
    <message>
        <source>Who plays what…</source>
        <translation>Qui joue quoi…</translation>
    </message>
    <message>
        <source>Note, rename, move or change its stats…</source>
        <translation>Noter, renommer, déplacer ou changer ses caractéristiques…</translation>
    </message>
    <message>
        <source>The enemy that gets the credit for what you now mark on this unit.</source>
        <translation>L’ennemi à qui revient ce que vous marquez maintenant sur cette unité.</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Ajouter…</translation>
    </message>
    <message>
        <source>Until the blows are thrown, each side can add supports, modifiers and defensive fire.</source>
        <translation>Tant que les coups ne sont pas lancés, chaque camp peut ajouter soutiens, modificateurs et tir défensif.</translation>
    </message>
    <message>
        <source>Someone else has just answered that. Look at it, and change it if it is wrong.</source>
        <translation>Quelqu’un d’autre vient d’y répondre. Vérifiez, et corrigez si c’est faux.</translation>
    </message>
    <message>
        <source>Ctrl+click a unit to name it as support. A plain click puts this aside.</source>
        <translation>Ctrl+clic désigne une unité comme soutien. Un simple clic met ceci de côté.</translation>
    </message>
    <message>
        <source>Opens it again. This result stands until the new one is complete.</source>
        <translation>Le rouvre. Ce résultat reste valable jusqu’à ce que le nouveau soit complet.</translation>
    </message>
    <message>
        <source>Procedures</source>
        <translation>Procédures</translation>
    </message>
    <message>
        <source>Procedure</source>
        <translation>Procédure</translation>
    </message>
    <message>
        <source>Harm so far</source>
        <translation>Dommages déjà subis</translation>
    </message>
    <message>
        <source>Harm and destruction</source>
        <translation>Dommages et destruction</translation>
    </message>
    <message>
        <source>This half-bound</source>
        <translation>Cette demi-manche</translation>
    </message>
    <message>
        <source>Another program is serving this battle to phones. Stop it first.</source>
        <translation>Un autre programme sert cette bataille aux téléphones. Arrêtez-le d’abord.</translation>
    </message>
    <message>
        <source>No phone is connected. See that the phones are on this Wi-Fi, and switch off their mobile data: Android keeps to it when a Wi-Fi has no internet. On Windows, allow Battlesheet through the firewall for public networks too. A guest network often keeps its guests apart: if so, put this computer on a phone’s hotspot.</source>
        <translation>Aucun téléphone n’est connecté. Vérifiez que les téléphones sont sur ce Wi-Fi et coupez leurs données mobiles&#xa0;: Android les garde quand un Wi-Fi n’a pas Internet. Sous Windows, autorisez Battlesheet dans le pare-feu aussi pour les réseaux publics. Un réseau invité isole souvent ses invités&#xa0;: dans ce cas, connectez cet ordinateur au partage de connexion d’un téléphone.</translation>
    </message>
    <message>
        <source>silent for %1 min</source>
        <translation>muet depuis %1 min</translation>
    </message>
    <message>
        <source>done</source>
        <translation>terminé</translation>
    </message>
    <message>
        <source>No phone is waited for.</source>
        <translation>Aucun téléphone n’est attendu.</translation>
    </message>
    <message>
        <source>Not done yet: %1</source>
        <translation>Pas encore terminé&#xa0;: %1</translation>
    </message>
    <message>
        <source>all of %1</source>
        <translation>tout %1</translation>
    </message>
    <message>
        <source>Who plays what</source>
        <translation>Qui joue quoi</translation>
    </message>
    <message>
        <source>Print their packs…</source>
        <translation>Imprimer leurs dossiers…</translation>
    </message>
    <message>
        <source>Click beside a side, a troop or a unit, and type who plays it tonight. The armies in the library stay as they are.</source>
        <translation>Cliquez à côté d’un camp, d’un groupe ou d’une unité, et tapez qui le joue ce soir. Les armées de la bibliothèque restent telles quelles.</translation>
    </message>
    <message>
        <source>none: at the laptop</source>
        <translation>aucun&#xa0;: sur le portable</translation>
    </message>
    <message>
        <source>Bounds ended on paper</source>
        <translation>Manches finies sur papier</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>retirée</translation>
    </message>
    <message>
        <source>This photograph is damaged or missing, and no backup has it. Add its file again to mend it.</source>
        <translation>Cette photo est abîmée ou manquante, et aucune sauvegarde ne la contient. Ajoutez de nouveau son fichier.</translation>
    </message>
    <message>
        <source>My words still hold</source>
        <translation>Mon texte reste valable</translation>
    </message>
    <message>
        <source>Back to the app’s words</source>
        <translation>Revenir au texte de l’appli</translation>
    </message>
    <message>
        <source>Chapter</source>
        <translation>Chapitre</translation>
    </message>
    <message>
        <source>The first draft is the app’s. Type over any chapter.</source>
        <translation>Le premier jet est celui de l’appli. Récrivez tout chapitre à votre gré.</translation>
    </message>
    <message>
        <source>The app now says: %1</source>
        <translation>L’appli dit maintenant&#xa0;: %1</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Counts as harm</source>
        <translation>Compte comme dommage</translation>
    </message>
    <message>
        <source>Goes</source>
        <translation>Disparaît</translation>
    </message>
    <message>
        <source>by hand</source>
        <translation>à la main</translation>
    </message>
    <message>
        <source>after its half-bound</source>
        <translation>après sa demi-manche</translation>
    </message>
    <message>
        <source>after the bound</source>
        <translation>après la manche</translation>
    </message>
    <message>
        <source>One only of the group</source>
        <translation>Un seul du groupe</translation>
    </message>
    <message>
        <source>At per cent</source>
        <translation>À pour cent</translation>
    </message>
    <message>
        <source>Or at a count</source>
        <translation>Ou au nombre de</translation>
    </message>
    <message>
        <source>Of its</source>
        <translation>De ses</translation>
    </message>
    <message>
        <source>Types not counted</source>
        <translation>Types non comptés</translation>
    </message>
    <message>
        <source>Belongs to</source>
        <translation>Appartient à</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>Arme</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Compteurs</translation>
    </message>
    <message>
        <source>Name of a new counter, such as Damage</source>
        <translation>Nom d’un nouveau compteur, comme Dégâts</translation>
    </message>
    <message>
        <source>Starts at</source>
        <translation>Commence à</translation>
    </message>
    <message>
        <source>Least</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Most</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Starts afresh each bound</source>
        <translation>Repart à chaque manche</translation>
    </message>
    <message>
        <source>Scores points</source>
        <translation>Rapporte des points</translation>
    </message>
    <message>
        <source>Your own rules text</source>
        <translation>Votre propre texte de règles</translation>
    </message>
    <message>
        <source>It goes on the quick reference and the phones. Begin a heading with #, and an item with -.</source>
        <translation>Il figure sur l’aide de jeu et les téléphones. Un titre commence par #, un élément de liste par -.</translation>
    </message>
    <message>
        <source>Weapons</source>
        <translation>Armes</translation>
    </message>
    <message>
        <source>Name of a new weapon</source>
        <translation>Nom d’une nouvelle arme</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>Aptitudes</translation>
    </message>
    <message>
        <source>Name of a new ability</source>
        <translation>Nom d’une nouvelle aptitude</translation>
    </message>
    <message>
        <source>Paste from a spreadsheet</source>
        <translation>Coller depuis un tableur</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Plus tard</translation>
    </message>
    <message>
        <source>New from a pattern</source>
        <translation>Nouvelle d’après un modèle</translation>
    </message>
    <message>
        <source>With no steps</source>
        <translation>Sans étapes</translation>
    </message>
    <message>
        <source>Ask the table</source>
        <translation>Demander à la table</translation>
    </message>
    <message>
        <source>Something to ask, such as Cover</source>
        <translation>Une chose à demander, comme Couvert</translation>
    </message>
    <message>
        <source>In formulas</source>
        <translation>Dans les formules</translation>
    </message>
    <message>
        <source>Most (0 for a tick)</source>
        <translation>Maximum (0 pour une coche)</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Choix</translation>
    </message>
    <message>
        <source>A choice for it, such as Flank</source>
        <translation>Un choix pour elle, comme Flanc</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Only if</source>
        <translation>Seulement si</translation>
    </message>
    <message>
        <source>always</source>
        <translation>toujours</translation>
    </message>
    <message>
        <source>with no target</source>
        <translation>sans cible</translation>
    </message>
    <message>
        <source>at an enemy</source>
        <translation>sur un ennemi</translation>
    </message>
    <message>
        <source>on a friend</source>
        <translation>sur un ami</translation>
    </message>
    <message>
        <source>never forbidden</source>
        <translation>jamais interdite</translation>
    </message>
    <message>
        <source>as shooting</source>
        <translation>comme un tir</translation>
    </message>
    <message>
        <source>as an attack</source>
        <translation>comme une attaque</translation>
    </message>
    <message>
        <source>Has a button</source>
        <translation>A un bouton</translation>
    </message>
    <message>
        <source>Names a weapon</source>
        <translation>Désigne une arme</translation>
    </message>
    <message>
        <source>or else say</source>
        <translation>sinon dire</translation>
    </message>
    <message>
        <source>Describe your own shooting, melee and tests here. The app then asks for each throw, marks the sheets and gives the odds.</source>
        <translation>Décrivez ici vos propres tirs, mêlées et tests. L’application demande alors chaque jet, marque les fiches et donne les chances.</translation>
    </message>
    <message>
        <source>Throw it once</source>
        <translation>Lancer une fois</translation>
    </message>
    <message>
        <source>Every type against every type</source>
        <translation>Chaque type contre chaque type</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Essayer</translation>
    </message>
    <message>
        <source>On the quick reference</source>
        <translation>Sur l’aide de jeu</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Tours</translation>
    </message>
    <message>
        <source>Each side has its half-bound</source>
        <translation>Chaque camp a sa demi-manche</translation>
    </message>
    <message>
        <source>Both sides act throughout a bound</source>
        <translation>Les deux camps agissent toute la manche</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Texte des règles</translation>
    </message>
    <message>
        <source>Each side scores the points value of the enemy units that it destroys</source>
        <translation>Chaque camp marque la valeur en points des unités ennemies qu’il détruit</translation>
    </message>
    <message>
        <source>Start the battle</source>
        <translation>Lancer la bataille</translation>
    </message>
    <message>
        <source>Something that you have typed is not saved.</source>
        <translation>Une partie de votre saisie n’est pas enregistrée.</translation>
    </message>
    <message>
        <source>Your own game, step by step</source>
        <translation>Votre propre jeu, pas à pas</translation>
    </message>
    <message>
        <source>Each row acts on each column. The percentage is the chance of that result.</source>
        <translation>Chaque ligne agit sur chaque colonne. Le pourcentage est la chance de ce résultat.</translation>
    </message>
    <message>
        <source>The chance of each result, for each type.</source>
        <translation>La chance de chaque résultat, pour chaque type.</translation>
    </message>
    <message>
        <source>Harm</source>
        <translation>Dommages</translation>
    </message>
    <message>
        <source>Each row acts on each column. The number is the harm that the target can expect. Beneath: the chance that it is destroyed, and that the unit is.</source>
        <translation>Chaque ligne agit sur chaque colonne. Le nombre est le dommage moyen de la cible. Dessous&#xa0;: la chance qu’elle soit détruite, et que l’unité le soit.</translation>
    </message>
    <message>
        <source>Each row acts on each column: the chance that the target is destroyed, and beneath it that the unit is.</source>
        <translation>Chaque ligne agit sur chaque colonne&#xa0;: la chance que la cible soit détruite, et dessous que l’unité le soit.</translation>
    </message>
    <message>
        <source>“%1” is none of these: %2.</source>
        <translation>«&#xa0;%1&#xa0;» n’est aucun de ceux-ci&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Copy a row of headings and a row for each type, with the names in the first column.</source>
        <translation>Copiez une ligne de titres et une ligne par type, avec les noms dans la première colonne.</translation>
    </message>
    <message>
        <source>Throw</source>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>the last</source>
        <translation>la dernière</translation>
    </message>
    <message>
        <source>This phone has no seat in this battle. Scan your side’s code, or type it.</source>
        <translation>Ce téléphone n’a pas de place dans cette bataille. Scannez le code de votre camp, ou tapez-le.</translation>
    </message>
    <message>
        <source>Another battle has begun.</source>
        <translation>Une autre bataille a commencé.</translation>
    </message>
    <message>
        <source>To share a phone, sheets must be open and the code must be the other side’s.</source>
        <translation>Pour partager un téléphone, les fiches doivent être visibles et le code être celui de l’autre camp.</translation>
    </message>
    <message>
        <source>A battle is being played.</source>
        <translation>Une bataille est en cours.</translation>
    </message>
    <message>
        <source>Abilities that several units have</source>
        <translation>Aptitudes de plusieurs unités</translation>
    </message>
    <message>
        <source>as of bound %1, action %2</source>
        <translation>à la manche %1, action %2</translation>
    </message>
    <message>
        <source>A bound</source>
        <translation>Une manche</translation>
    </message>
    <message>
        <source>A side is beaten when a bound ends with all its units destroyed.</source>
        <translation>Un camp est battu si toutes ses unités sont détruites à la fin d’une manche.</translation>
    </message>
    <message>
        <source>A battery takes no test to bombard, and fires in no other way.</source>
        <translation>Une batterie bombarde sans test, et ne tire d’aucune autre façon.</translation>
    </message>
    <message>
        <source>Fallen figures also cross boxes, from the lowest row of the first Set: the same share of the sheet as of the unit, rounded down.</source>
        <translation>Les figurines tombées barrent aussi des cases, depuis la rangée du bas de la première pyramide&#xa0;: la même part de la fiche que de l’unité, arrondie en dessous.</translation>
    </message>
    <message>
        <source>Points lost</source>
        <translation>Points perdus</translation>
    </message>
    <message>
        <source>Broken, with %1 lost</source>
        <translation>Rompu, avec %1 de pertes</translation>
    </message>
    <message>
        <source>Where it was lost</source>
        <translation>Où tombèrent les pertes</translation>
    </message>
    <message>
        <source>%1, by bound</source>
        <translation>%1, par manche</translation>
    </message>
    <message>
        <source>%1 brought on %2.</source>
        <translation>Renforts pour %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Each side lost %1.</source>
        <translation>Chaque camp perdit %1.</translation>
    </message>
    <message>
        <source>The fighting cost %1 %2, and %3 %4.</source>
        <translation>Les combats coûtèrent %2 à %1, et %4 à %3.</translation>
    </message>
    <message>
        <source>%1 lost %2, and %3 nothing.</source>
        <translation>Les combats coûtèrent %2 à %1, et rien à %3.</translation>
    </message>
    <message>
        <source>%1 lost %2, and %3 only %4.</source>
        <translation>Les combats coûtèrent %2 à %1, et seulement %4 à %3.</translation>
    </message>
    <message>
        <source>Of those %3, %2 fell on %1.</source>
        <translation>Sur ces %3, la part de %1 fut de %2.</translation>
    </message>
    <message>
        <source>%1 and %2 destroyed each other.</source>
        <translation>%1 et %2 se détruisirent mutuellement.</translation>
    </message>
    <message>
        <source>%1 left %2 “%3”.</source>
        <translation>Un coup de %1 mit %2 dans l’état «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>%1 took %2 from %3.</source>
        <translation>L’attaque de %1 coûta %2 à %3.</translation>
    </message>
    <message>
        <source>%1 drew blood from %2.</source>
        <translation>Un coup de %1 toucha %2.</translation>
    </message>
    <message>
        <source>%1 won %2 melees in a row, and drove back %3.</source>
        <translation>Une série de %2 mêlées gagnées par %1 repoussa %3.</translation>
    </message>
    <message>
        <source>%1 won %2 melees in a row, and destroyed %3.</source>
        <translation>Une série de %2 mêlées gagnées par %1 détruisit %3.</translation>
    </message>
    <message>
        <source>%1 destroyed %2, and drove back %3.</source>
        <translation>L’action de %1 détruisit %2, et repoussa %3.</translation>
    </message>
    <message>
        <source>Fire from %1 destroyed %2.</source>
        <translation>Le tir de %1 détruisit %2.</translation>
    </message>
    <message>
        <source>Fire from %1 drove back %2.</source>
        <translation>Le tir de %1 repoussa %2.</translation>
    </message>
    <message>
        <source>The guns of %1 destroyed %2.</source>
        <translation>Les canons de %1 détruisirent %2.</translation>
    </message>
    <message>
        <source>The guns of %1 drove back %2.</source>
        <translation>Les canons de %1 repoussèrent %2.</translation>
    </message>
    <message>
        <source>Volleys from %1 destroyed %2.</source>
        <translation>Les salves de %1 détruisirent %2.</translation>
    </message>
    <message>
        <source>Volleys from %1 drove back %2.</source>
        <translation>Les salves de %1 repoussèrent %2.</translation>
    </message>
    <message>
        <source>%1 charged %2, and destroyed them.</source>
        <translation>Une charge de %1 détruisit %2.</translation>
    </message>
    <message>
        <source>%1 charged %2, and drove them back.</source>
        <translation>Une charge de %1 repoussa %2.</translation>
    </message>
    <message>
        <source>%1 destroyed %2 in melee.</source>
        <translation>Une mêlée avec %1 détruisit %2.</translation>
    </message>
    <message>
        <source>%1 drove back %2 in melee.</source>
        <translation>Une mêlée avec %1 repoussa %2.</translation>
    </message>
    <message>
        <source>%1 destroyed %2.</source>
        <translation>L’action de %1 détruisit %2.</translation>
    </message>
    <message>
        <source>%1 drove back %2.</source>
        <translation>L’action de %1 repoussa %2.</translation>
    </message>
    <message>
        <source>%1 left the table: %2.</source>
        <translation>Ce fut la sortie de table pour %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>It was the end of %2 for %1.</source>
        <translation>Pour %1, ce fut la fin de %2.</translation>
    </message>
    <message>
        <source>%1 also lost %2.</source>
        <translation>Il en coûta aussi %2 à %1.</translation>
    </message>
    <message>
        <source>%1 lost %2.</source>
        <translation>Il en coûta %2 à %1.</translation>
    </message>
    <message>
        <source>%1 failed every test to move.</source>
        <translation>Chaque test de mouvement de %1 échoua.</translation>
    </message>
    <message>
        <source>%1 fell back.</source>
        <translation>Il y eut repli de %1.</translation>
    </message>
    <message>
        <source>%1 became “%2”.</source>
        <translation>L’état «&#xa0;%2&#xa0;» frappa %1.</translation>
    </message>
    <message>
        <source>%1 suffered most.</source>
        <translation>Le plus dur fut pour %1.</translation>
    </message>
    <message>
        <source>“%1” fell to %2.</source>
        <translation>«&#xa0;%1&#xa0;» tomba aux mains de %2.</translation>
    </message>
    <message>
        <source>“%1” was left to nobody.</source>
        <translation>«&#xa0;%1&#xa0;» ne resta à personne.</translation>
    </message>
    <message>
        <source>%1 brought its “%2” to %3.</source>
        <translation>Le compte «&#xa0;%2&#xa0;» de %1 passa à %3.</translation>
    </message>
    <message>
        <source>%1 broke.</source>
        <translation>Le groupe %1 rompit.</translation>
    </message>
    <message>
        <source>%1 each broke.</source>
        <translation>Les groupes %1 rompirent.</translation>
    </message>
    <message>
        <source>%1 lost the Set that decided it.</source>
        <translation>La pyramide décisive tomba chez %1.</translation>
    </message>
    <message>
        <source>the end</source>
        <translation>la fin</translation>
    </message>
    <message>
        <source>the approach</source>
        <translation>l’approche</translation>
    </message>
    <message>
        <source>a lull</source>
        <translation>une accalmie</translation>
    </message>
    <message>
        <source>an even start</source>
        <translation>un début égal</translation>
    </message>
    <message>
        <source>blow for blow</source>
        <translation>coup pour coup</translation>
    </message>
    <message>
        <source>%1 had the upper hand</source>
        <translation>avantage à %1</translation>
    </message>
    <message>
        <source>%1 gave way</source>
        <translation>effondrement de %1</translation>
    </message>
    <message>
        <source>%1 bore the brunt</source>
        <translation>le gros du choc sur %1</translation>
    </message>
    <message>
        <source>Bounds %1 to %2</source>
        <translation>Manches %1 à %2</translation>
    </message>
    <message>
        <source>Points value</source>
        <translation>Valeur en points</translation>
    </message>
    <message>
        <source>%1, under %2</source>
        <translation>%1, sous %2</translation>
    </message>
    <message>
        <source>The count</source>
        <translation>Le bilan</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 et %2</translation>
    </message>
    <message>
        <source>bounds %1 to %2</source>
        <translation>manches %1 à %2</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) of strength</source>
        <translation>
            <numerusform>%n point de force</numerusform>
            <numerusform>%n points de force</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, played by %2,</source>
        <translation>%1 (joué par %2)</translation>
    </message>
    <message>
        <source>%1 took all of its side’s losses</source>
        <translation>Toutes les pertes de ce camp tombèrent sur %1</translation>
    </message>
    <message>
        <source>%1 took over half of its side’s losses</source>
        <translation>Plus de la moitié des pertes de ce camp tomba sur %1</translation>
    </message>
    <message>
        <source>%1 took the largest share of its side’s losses</source>
        <translation>La plus grande part des pertes de ce camp tomba sur %1</translation>
    </message>
    <message>
        <source>%1, most of them in %2.</source>
        <translation>%1 (surtout&#xa0;: %2).</translation>
    </message>
    <message>
        <source>%1 had no Officer left from bound %2.</source>
        <translation>Dès la manche %2, il ne restait aucun officier à %1.</translation>
    </message>
    <message>
        <source>In all, %1 lost %2 and %3 %4.</source>
        <translation>En tout, la bataille coûta %2 à %1 et %4 à %3.</translation>
    </message>
    <message>
        <source>Victory for %1 in bound %2</source>
        <translation>Victoire à la manche %2&#xa0;: %1</translation>
    </message>
    <message>
        <source>A draw in bound %1</source>
        <translation>Match nul à la manche %1</translation>
    </message>
    <message>
        <source>The actions under “%1” have changed since you wrote it.</source>
        <translation>Les actions de «&#xa0;%1&#xa0;» ont changé depuis que vous l’avez écrit.</translation>
    </message>
    <message>
        <source>%1 beat %2 from %3 points behind.</source>
        <translation>Malgré %3 points de retard, la mêlée contre %2 revint à %1.</translation>
    </message>
    <message>
        <source>One a line, such as 9 × Rifle; Shots: 2</source>
        <translation>Une par ligne, comme 9 × Fusil; Tirs: 2</translation>
    </message>
    <message>
        <source>One a line, such as Stealth: Hard to see.</source>
        <translation>Une par ligne, comme Furtive: Difficile à voir.</translation>
    </message>
    <message>
        <source>Your changes are not saved yet. They will be, as soon as the library can take them.</source>
        <translation>Vos modifications ne sont pas encore enregistrées. Elles le seront dès que la bibliothèque le permettra.</translation>
    </message>
    <message>
        <source>Changes are saved as you type. They do not affect a battle that has begun.</source>
        <translation>Les modifications sont enregistrées à la saisie. Elles ne touchent pas une bataille commencée.</translation>
    </message>
    <message>
        <source>1 if %1</source>
        <translation>1 si %1</translation>
    </message>
    <message>
        <source>Morale is tested</source>
        <translation>Le moral est testé</translation>
    </message>
    <message>
        <source>after any box</source>
        <translation>après toute case</translation>
    </message>
    <message>
        <source>after a whole Set</source>
        <translation>après une pyramide entière</translation>
    </message>
    <message>
        <source>Fallen figures</source>
        <translation>Les figurines tombées</translation>
    </message>
    <message>
        <source>cross no boxes</source>
        <translation>ne barrent aucune case</translation>
    </message>
    <message>
        <source>cross boxes in proportion</source>
        <translation>barrent des cases en proportion</translation>
    </message>
    <message>
        <source>Units still to come</source>
        <translation>Les unités à venir</translation>
    </message>
    <message>
        <source>count from the start</source>
        <translation>comptent dès le début</translation>
    </message>
    <message>
        <source>count once they arrive</source>
        <translation>comptent dès leur arrivée</translation>
    </message>
    <message>
        <source>Throw dice and count the successes</source>
        <translation>Lancer des dés et compter les succès</translation>
    </message>
    <message>
        <source>Throw dice and add them up</source>
        <translation>Lancer des dés et les additionner</translation>
    </message>
    <message>
        <source>Work out a value</source>
        <translation>Calculer une valeur</translation>
    </message>
    <message>
        <source>Look up a table</source>
        <translation>Consulter une table</translation>
    </message>
    <message>
        <source>Mark a track</source>
        <translation>Marquer une piste</translation>
    </message>
    <message>
        <source>Add to a counter</source>
        <translation>Ajouter à un compteur</translation>
    </message>
    <message>
        <source>Set a marker</source>
        <translation>Poser un marqueur</translation>
    </message>
    <message>
        <source>Take off a marker</source>
        <translation>Ôter un marqueur</translation>
    </message>
    <message>
        <source>Take off figures</source>
        <translation>Retirer des figurines</translation>
    </message>
    <message>
        <source>Deal a hit on the sheet</source>
        <translation>Infliger une touche sur la fiche</translation>
    </message>
    <message>
        <source>Remove the unit</source>
        <translation>Retirer l’unité</translation>
    </message>
    <message>
        <source>Say something</source>
        <translation>Dire quelque chose</translation>
    </message>
    <message>
        <source>Go on to a later procedure</source>
        <translation>Passer à une procédure ultérieure</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>Ajouter une étape</translation>
    </message>
    <message>
        <source>The unit</source>
        <translation>L’unité</translation>
    </message>
    <message>
        <source>The target</source>
        <translation>La cible</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Qui</translation>
    </message>
    <message>
        <source>What later formulas call it</source>
        <translation>Son nom dans les formules suivantes</translation>
    </message>
    <message>
        <source>A number of sides, or each face, such as 2 3 3 4 4 5</source>
        <translation>Un nombre de faces, ou chaque face, comme 2 3 3 4 4 5</translation>
    </message>
    <message>
        <source>Successes</source>
        <translation>Succès</translation>
    </message>
    <message>
        <source>or more</source>
        <translation>ou plus</translation>
    </message>
    <message>
        <source>or less</source>
        <translation>ou moins</translation>
    </message>
    <message>
        <source>throws</source>
        <translation>lance</translation>
    </message>
    <message>
        <source>dice of</source>
        <translation>dés à</translation>
    </message>
    <message>
        <source>and adds</source>
        <translation>et ajoute</translation>
    </message>
    <message>
        <source>and counts those of</source>
        <translation>et compte ceux de</translation>
    </message>
    <message>
        <source>A failure is thrown again if no better than</source>
        <translation>Un échec est relancé s’il ne vaut pas mieux que</translation>
    </message>
    <message>
        <source>If</source>
        <translation>Si</translation>
    </message>
    <message>
        <source>otherwise</source>
        <translation>sinon</translation>
    </message>
    <message>
        <source>say</source>
        <translation>dire</translation>
    </message>
    <message>
        <source>Add a row</source>
        <translation>Ajouter une ligne</translation>
    </message>
    <message>
        <source>goes on to</source>
        <translation>passe à</translation>
    </message>
    <message>
        <source>as usual</source>
        <translation>comme d’habitude</translation>
    </message>
    <message>
        <source>marks</source>
        <translation>marque</translation>
    </message>
    <message>
        <source>gains</source>
        <translation>gagne</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>Compteur</translation>
    </message>
    <message>
        <source>is marked</source>
        <translation>reçoit le marqueur</translation>
    </message>
    <message>
        <source>is no longer</source>
        <translation>perd le marqueur</translation>
    </message>
    <message>
        <source>loses figures</source>
        <translation>perd des figurines</translation>
    </message>
    <message>
        <source>takes a hit of</source>
        <translation>subit une touche de</translation>
    </message>
    <message>
        <source>is removed as</source>
        <translation>quitte la table comme</translation>
    </message>
    <message>
        <source>if</source>
        <translation>si</translation>
    </message>
    <message>
        <source>Give either “boxes” or “to”.</source>
        <translation>Donnez soit «&#xa0;boxes&#xa0;», soit «&#xa0;to&#xa0;».</translation>
    </message>
    <message>
        <source>Only a side’s counter can score points.</source>
        <translation>Seul le compteur d’un camp peut rapporter des points.</translation>
    </message>
    <message>
        <source>Only a unit’s counter can count as harm.</source>
        <translation>Seul le compteur d’une unité peut compter comme dommage.</translation>
    </message>
    <message>
        <source>A break needs either a percentage or a count.</source>
        <translation>Une rupture demande soit un pourcentage, soit un nombre.</translation>
    </message>
    <message>
        <source>Only a side can break by its troops.</source>
        <translation>Seul un camp peut rompre selon ses groupes.</translation>
    </message>
    <message>
        <source>This is over the limit of %1 boxes a track.</source>
        <translation>Cela dépasse la limite de %1 cases par piste.</translation>
    </message>
    <message>
        <source>The groups add up to %1 boxes, and not to %2.</source>
        <translation>Les groupes font %1 cases, et non %2.</translation>
    </message>
    <message>
        <source>This is not UTF-8 text. Save it again, and choose UTF-8 as its encoding.</source>
        <translation>Ce texte n’est pas en UTF-8. Enregistrez-le de nouveau en choisissant l’encodage UTF-8.</translation>
    </message>
    <message>
        <source>Dice are either counted against a need, or added up with a plus.</source>
        <translation>Les dés sont soit comptés contre un seuil, soit additionnés avec un bonus.</translation>
    </message>
    <message>
        <source>This is only for dice that are counted against a need.</source>
        <translation>Cela ne vaut que pour des dés comptés contre un seuil.</translation>
    </message>
    <message>
        <source>An ask has either a most or choices.</source>
        <translation>Une question a soit un maximum, soit des choix.</translation>
    </message>
    <message>
        <source>Unzipped, the file is over the limit of %1 MB.</source>
        <translation>Décompressé, le fichier dépasse la limite de %1 Mo.</translation>
    </message>
    <message>
        <source>The file is damaged or cut short.</source>
        <translation>Le fichier est abîmé ou tronqué.</translation>
    </message>
    <message>
        <source>Are numbers such as that in “%1” figures, men, stands or points?</source>
        <translation>Les nombres comme celui de «&#xa0;%1&#xa0;» sont-ils des figurines, des hommes, des socles ou des points&#xa0;?</translation>
    </message>
    <message>
        <source>This XML or JSON is not from BattleScribe, New Recruit or Old World Builder. Export the list as plain text.</source>
        <translation>Ce XML ou JSON ne vient pas de BattleScribe, de New Recruit ni d’Old World Builder. Exportez la liste en texte brut.</translation>
    </message>
    <message>
        <source>Only its first %1 weapons and %2 abilities are kept.</source>
        <translation>Seules ses %1 premières armes et %2 premières aptitudes sont gardées.</translation>
    </message>
    <message>
        <source>It has more than %1 wounds, so a box stands for a model.</source>
        <translation>Elle a plus de %1 points de vie&#xa0;: une case vaut donc une figurine.</translation>
    </message>
    <message>
        <source>Made from an army builder’s file.</source>
        <translation>Tiré du fichier d’un créateur de listes.</translation>
    </message>
    <message>
        <source>Wounds</source>
        <translation>Blessures</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Figurines</translation>
    </message>
    <message>
        <source>This builder’s file has no stats or wounds, so a box stands for a model.</source>
        <translation>Ce fichier n’a ni caractéristiques ni points de vie&#xa0;: une case vaut donc une figurine.</translation>
    </message>
    <message>
        <source>Keywords</source>
        <translation>Mots-clés</translation>
    </message>
    <message>
        <source>“%1” costs %2 points, and is left out, as it is not a unit.</source>
        <translation>«&#xa0;%1&#xa0;» coûte %2 points, et est omis car ce n’est pas une unité.</translation>
    </message>
    <message>
        <source>“%1” is struck out.</source>
        <translation>«&#xa0;%1&#xa0;» est barré.</translation>
    </message>
    <message>
        <source>the session “%1”</source>
        <translation>la partie «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>later play in “%1”</source>
        <translation>la suite de «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>the only sound copy of a photograph</source>
        <translation>la seule copie intacte d’une photo</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 de plus</translation>
    </message>
    <message>
        <source>That file is a library or a backup. Choose another name, or this would be lost: %1.</source>
        <translation>Ce fichier est une bibliothèque ou une sauvegarde. Choisissez un autre nom, sinon ceci serait perdu&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Losses that break it</source>
        <translation>Pertes qui le rompent</translation>
    </message>
    <message>
        <source>Later play would then end differently. The umpire can put it right from the log.</source>
        <translation>La suite du jeu finirait alors autrement. L’arbitre peut corriger depuis le journal.</translation>
    </message>
    <message>
        <source>%1 cannot be added here.</source>
        <translation>%1 ne peut pas être ajouté ici.</translation>
    </message>
    <message>
        <source>“%1” is no longer open.</source>
        <translation>«&#xa0;%1&#xa0;» n’est plus en cours.</translation>
    </message>
    <message>
        <source>%2 has abandoned “%1”.</source>
        <translation>%2 a abandonné «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Rallies</source>
        <translation>Ralliements</translation>
    </message>
    <message>
        <source>Move tests</source>
        <translation>Tests de mouvement</translation>
    </message>
    <message numerus="yes">
        <source>%n troop(s)</source>
        <translation>
            <numerusform>%n groupe</numerusform>
            <numerusform>%n groupes</numerusform>
        </translation>
    </message>
    <message>
        <source>fight %1 waits for %2</source>
        <translation>le combat %1 attend %2</translation>
    </message>
    <message>
        <source>A photograph of “%1” is damaged or missing: %2.</source>
        <translation>Une photo de «&#xa0;%1&#xa0;» est abîmée ou manquante&#xa0;: %2.</translation>
    </message>
    <message>
        <source>the army “%1”</source>
        <translation>l’armée «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>the rule set “%1”</source>
        <translation>les règles «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>the scenario “%1”</source>
        <translation>le scénario «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>photographs of “%1”</source>
        <translation>des photos de «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>the report of “%1”</source>
        <translation>le rapport de «&#xa0;%1&#xa0;»</translation>
    </message>
    <message numerus="yes">
        <source>%n (die|dice)</source>
        <translation>
            <numerusform>%n dé</numerusform>
            <numerusform>%n dés</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 d%2</source>
        <translation>%1 d%2</translation>
    </message>
    <message>
        <source>%1, %2 or less each</source>
        <translation>%1, %2 ou moins chacun</translation>
    </message>
    <message>
        <source>%1, %2+ each</source>
        <translation>%1, %2+ chacun</translation>
    </message>
    <message>
        <source>%1, re-roll failures</source>
        <translation>%1, relancer les échecs</translation>
    </message>
    <message>
        <source>%1, re-roll each %2</source>
        <translation>%1, relancer chaque %2</translation>
    </message>
    <message>
        <source>%1, re-roll %2 or more</source>
        <translation>%1, relancer %2 ou plus</translation>
    </message>
    <message>
        <source>%1, re-roll %2 or less</source>
        <translation>%1, relancer %2 ou moins</translation>
    </message>
    <message>
        <source>dice: %1</source>
        <translation>dés&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 ou plus</translation>
    </message>
    <message numerus="yes">
        <source>%1 regains %n figure(s)</source>
        <translation>
            <numerusform>%1 regagne %n figurine</numerusform>
            <numerusform>%1 regagne %n figurines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 loses %n figure(s)</source>
        <translation>
            <numerusform>%1 perd %n figurine</numerusform>
            <numerusform>%1 perd %n figurines</numerusform>
        </translation>
    </message>
    <message>
        <source>harm %1 on average</source>
        <translation>%1 de dommages en moyenne</translation>
    </message>
    <message>
        <source>Done by</source>
        <translation>Infligé par</translation>
    </message>
    <message>
        <source>Marked up to box</source>
        <translation>Cochée jusqu’à la case</translation>
    </message>
    <message>
        <source>Write it</source>
        <translation>Écrire</translation>
    </message>
    <message>
        <source>The first that holds</source>
        <translation>Le premier cas vrai</translation>
    </message>
    <message>
        <source>recovers %1 when a bound ends</source>
        <translation>récupère %1 à la fin d’une manche</translation>
    </message>
    <message>
        <source>%1 at the last box</source>
        <translation>%1 à la dernière case</translation>
    </message>
    <message>
        <source>starts at %1</source>
        <translation>commence à %1</translation>
    </message>
    <message>
        <source>for a whole side</source>
        <translation>pour tout un camp</translation>
    </message>
    <message>
        <source>starts afresh each bound</source>
        <translation>repart à chaque manche</translation>
    </message>
    <message>
        <source>adds to the side’s points</source>
        <translation>s’ajoute aux points du camp</translation>
    </message>
    <message>
        <source>goes when a bound ends</source>
        <translation>disparaît à la fin d’une manche</translation>
    </message>
    <message>
        <source>takes the place of %1</source>
        <translation>remplace %1</translation>
    </message>
    <message>
        <source>%1 of its units</source>
        <translation>%1 de ses unités</translation>
    </message>
    <message>
        <source>%1 of its points</source>
        <translation>%1 de ses points</translation>
    </message>
    <message>
        <source>%1 of its figures</source>
        <translation>%1 de ses figurines</translation>
    </message>
    <message>
        <source>%1 of its troops</source>
        <translation>%1 de ses groupes</translation>
    </message>
    <message>
        <source>A troop is broken while it has lost at least %1.</source>
        <translation>Un groupe est rompu tant qu’il a perdu au moins %1.</translation>
    </message>
    <message>
        <source>A side is beaten if it has lost at least %1 when a bound ends.</source>
        <translation>Un camp est battu s’il a perdu au moins %1 à la fin d’une manche.</translation>
    </message>
    <message>
        <source>A side is beaten if it has lost at least %1 when a half-bound ends.</source>
        <translation>Un camp est battu s’il a perdu au moins %1 à la fin d’une demi-manche.</translation>
    </message>
    <message>
        <source>A troop counts when it is broken.</source>
        <translation>Un groupe compte quand il est rompu.</translation>
    </message>
    <message>
        <source>A unit counts when it is: %1.</source>
        <translation>Une unité compte quand elle est&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Not counted: %1.</source>
        <translation>Non comptés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>hits</source>
        <comment>typed command</comment>
        <translation>frappe</translation>
    </message>
    <message>
        <source>remove</source>
        <comment>typed command</comment>
        <translation>retirer</translation>
    </message>
    <message>
        <source>No unit is left to rally in this half-bound.</source>
        <translation>Il ne reste aucune unité à rallier dans cette demi-manche.</translation>
    </message>
    <message>
        <source>These rules have no stat “%1” for weapons.</source>
        <translation>Ces règles n’ont pas de caractéristique «&#xa0;%1&#xa0;» pour les armes.</translation>
    </message>
    <message>
        <source>These rules have no counter “%1”.</source>
        <translation>Ces règles n’ont pas de compteur «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The counter “%1” belongs to a unit.</source>
        <translation>Le compteur «&#xa0;%1&#xa0;» appartient à une unité.</translation>
    </message>
    <message>
        <source>The counter “%1” belongs to a troop.</source>
        <translation>Le compteur «&#xa0;%1&#xa0;» appartient à un groupe.</translation>
    </message>
    <message>
        <source>The counter “%1” belongs to a side.</source>
        <translation>Le compteur «&#xa0;%1&#xa0;» appartient à un camp.</translation>
    </message>
    <message>
        <source>That would leave “%1” at %2.</source>
        <translation>«&#xa0;%1&#xa0;» resterait à %2.</translation>
    </message>
    <message>
        <source>%1 has not been removed.</source>
        <translation>%1 n’a pas été retirée.</translation>
    </message>
    <message>
        <source>Name one unit, troop or side.</source>
        <translation>Nommez une unité, un groupe ou un camp.</translation>
    </message>
    <message>
        <source>Give either a number to add or a number to set it to.</source>
        <translation>Donnez soit un nombre à ajouter, soit la nouvelle valeur.</translation>
    </message>
    <message>
        <source>One line can mark the units of one side only.</source>
        <translation>Une ligne ne peut marquer que les unités d’un seul camp.</translation>
    </message>
    <message>
        <source>The track “%2” of %1 is marked up to %3 already.</source>
        <translation>La piste «&#xa0;%2&#xa0;» de %1 est déjà cochée jusqu’à %3.</translation>
    </message>
    <message>
        <source>That half-bound is not the one in play. Someone may have ended it already.</source>
        <translation>Cette demi-manche n’est pas celle en cours. Quelqu’un l’a peut-être déjà terminée.</translation>
    </message>
    <message>
        <source>Name one side, troop or unit.</source>
        <translation>Nommez un seul camp, groupe ou unité.</translation>
    </message>
    <message>
        <source>These rules have no procedure “%1”.</source>
        <translation>Ces règles n’ont pas de procédure «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>“%2” does not ask for “%1”.</source>
        <translation>«&#xa0;%2&#xa0;» ne demande pas «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>This procedure has no throw “%1”.</source>
        <translation>Cette procédure n’a pas de jet «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” is not one of the choices for “%2”.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un des choix pour «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>%1 has no weapon “%2”.</source>
        <translation>%1 n’a pas d’arme «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>%1 has no weapon.</source>
        <translation>%1 n’a pas d’arme.</translation>
    </message>
    <message>
        <source>“%1” takes no weapon.</source>
        <translation>«&#xa0;%1&#xa0;» n’emploie pas d’arme.</translation>
    </message>
    <message>
        <source>“%1” is only taken as part of another procedure.</source>
        <translation>«&#xa0;%1&#xa0;» ne se joue qu’au sein d’une autre procédure.</translation>
    </message>
    <message>
        <source>“%1” needs a target.</source>
        <translation>«&#xa0;%1&#xa0;» demande une cible.</translation>
    </message>
    <message>
        <source>“%1” takes no target.</source>
        <translation>«&#xa0;%1&#xa0;» ne prend pas de cible.</translation>
    </message>
    <message>
        <source>%1 is not another unit of the same side.</source>
        <translation>%1 n’est pas une autre unité du même camp.</translation>
    </message>
    <message>
        <source>The rules do not allow “%1” here.</source>
        <translation>Les règles ne permettent pas «&#xa0;%1&#xa0;» ici.</translation>
    </message>
    <message>
        <source>“%2” is “%1”, which is not a single number.</source>
        <translation>«&#xa0;%2&#xa0;» vaut «&#xa0;%1&#xa0;», qui n’est pas un simple nombre.</translation>
    </message>
    <message>
        <source>“%1” divides by 0.</source>
        <translation>«&#xa0;%1&#xa0;» divise par 0.</translation>
    </message>
    <message>
        <source>“%1” comes to a number beyond the limit of %2.</source>
        <translation>«&#xa0;%1&#xa0;» donne un nombre au-delà de la limite de %2.</translation>
    </message>
    <message>
        <source>“%1” comes to %2 dice, which is over the limit of %3.</source>
        <translation>«&#xa0;%1&#xa0;» donne %2 dés, au-delà de la limite de %3.</translation>
    </message>
    <message>
        <source>“%1” also needs the number of successes that show the best face, from %2 to %3.</source>
        <translation>«&#xa0;%1&#xa0;» demande aussi le nombre de succès sur la meilleure face, de %2 à %3.</translation>
    </message>
    <message>
        <source>This can end in too many ways for its odds to be worked out.</source>
        <translation>Cela peut finir de trop de façons pour en calculer les chances.</translation>
    </message>
    <message>
        <source>This procedure does not fit the rest of the rules.</source>
        <translation>Cette procédure ne s’accorde pas avec le reste des règles.</translation>
    </message>
    <message>
        <source>if it is needed</source>
        <translation>si besoin</translation>
    </message>
    <message>
        <source>%1 has tried to rally already in this half-bound.</source>
        <translation>%1 a déjà tenté de se rallier dans cette demi-manche.</translation>
    </message>
    <message>
        <source>Change what was wrong. The old result stands until this is finished.</source>
        <translation>Corrigez ce qui était faux. L’ancien résultat reste valable jusqu’à la fin.</translation>
    </message>
    <message>
        <source>Bound %1 of %2</source>
        <translation>Manche %1 sur %2</translation>
    </message>
    <message numerus="yes">
        <source>%n of %1 points lost</source>
        <translation>
            <numerusform>%n point perdu sur %1</numerusform>
            <numerusform>%n points perdus sur %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of %1 troops broken</source>
        <translation>
            <numerusform>%n groupe rompu sur %1</numerusform>
            <numerusform>%n groupes rompus sur %1</numerusform>
        </translation>
    </message>
    <message>
        <source>End bound</source>
        <translation>Finir la manche</translation>
    </message>
    <message>
        <source>Troops broken</source>
        <translation>Groupes rompus</translation>
    </message>
    <message>
        <source>%1 begins the battle broken.</source>
        <translation>%1 commence la bataille rompu.</translation>
    </message>
    <message>
        <source>%1 (by %2)</source>
        <translation>%1 (par %2)</translation>
    </message>
    <message>
        <source>%1 is brought back</source>
        <translation>%1 revient sur la table</translation>
    </message>
    <message>
        <source>The profile of %1 is changed</source>
        <translation>Le profil de %1 est modifié</translation>
    </message>
    <message>
        <source>Nobody plays %1</source>
        <translation>Personne ne joue %1</translation>
    </message>
    <message>
        <source>%1 plays %2</source>
        <translation>%1 joue %2</translation>
    </message>
    <message>
        <source>An Officer deserts to the reserve of %1.</source>
        <translation>Un Officier déserte vers la réserve de %1.</translation>
    </message>
    <message>
        <source>%1 is removed</source>
        <translation>%1 quitte la table</translation>
    </message>
    <message>
        <source>%1 is removed (%2)</source>
        <translation>%1 quitte la table (%2)</translation>
    </message>
    <message>
        <source>no effect</source>
        <translation>sans effet</translation>
    </message>
    <message>
        <source>%1 had tried already</source>
        <translation>%1 avait déjà essayé</translation>
    </message>
    <message>
        <source>%1: take it off the table.</source>
        <translation>%1&#xa0;: ôtez-la du jeu.</translation>
    </message>
    <message>
        <source>A number or a name is missing at the end.</source>
        <translation>Il manque un nombre ou un nom à la fin.</translation>
    </message>
    <message>
        <source>A number or a name is missing before “%1”.</source>
        <translation>Il manque un nombre ou un nom avant «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” cannot come here. A sign such as + or a word such as “and” is missing.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas venir ici. Il manque un signe comme + ou un mot comme «&#xa0;and&#xa0;».</translation>
    </message>
    <message>
        <source>This bracket is not closed.</source>
        <translation>Cette parenthèse n’est pas fermée.</translation>
    </message>
    <message>
        <source>Nothing is called “%1” here.</source>
        <translation>Rien ne s’appelle «&#xa0;%1&#xa0;» ici.</translation>
    </message>
    <message>
        <source>“%1” is not known until a later step.</source>
        <translation>«&#xa0;%1&#xa0;» n’est connu qu’à une étape ultérieure.</translation>
    </message>
    <message>
        <source>“%1” could mean two things. Give one of them another id.</source>
        <translation>«&#xa0;%1&#xa0;» peut désigner deux choses. Donnez un autre identifiant à l’une d’elles.</translation>
    </message>
    <message>
        <source>There is no function “%1”. There are min, max, abs and if.</source>
        <translation>Il n’y a pas de fonction «&#xa0;%1&#xa0;». Il y a min, max, abs et if.</translation>
    </message>
    <message>
        <source>“if” takes three values: if(test, yes, no).</source>
        <translation>«&#xa0;if&#xa0;» prend trois valeurs&#xa0;: if(test, oui, non).</translation>
    </message>
    <message>
        <source>“abs” takes one value.</source>
        <translation>«&#xa0;abs&#xa0;» prend une valeur.</translation>
    </message>
    <message>
        <source>“%1” is beyond the limit of %2.</source>
        <translation>«&#xa0;%1&#xa0;» dépasse la limite de %2.</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 est %2</translation>
    </message>
    <message>
        <source>%1 is not %2</source>
        <translation>%1 n’est pas %2</translation>
    </message>
    <message>
        <source>%1 is less than %2</source>
        <translation>%1 est inférieur à %2</translation>
    </message>
    <message>
        <source>%1 is %2 or less</source>
        <translation>%1 vaut %2 ou moins</translation>
    </message>
    <message>
        <source>%1 is more than %2</source>
        <translation>%1 est supérieur à %2</translation>
    </message>
    <message>
        <source>%1 is %2 or more</source>
        <translation>%1 vaut %2 ou plus</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 ou %2</translation>
    </message>
    <message>
        <source>not (%1)</source>
        <translation>non (%1)</translation>
    </message>
    <message>
        <source>not %1</source>
        <translation>pas %1</translation>
    </message>
    <message>
        <source>the unit</source>
        <translation>l’unité</translation>
    </message>
    <message>
        <source>the target</source>
        <translation>la cible</translation>
    </message>
    <message>
        <source>%1 (if %2)</source>
        <translation>%1 (si %2)</translation>
    </message>
    <message>
        <source>the size of (%1)</source>
        <translation>la valeur absolue de (%1)</translation>
    </message>
    <message>
        <source>%1, rounded down</source>
        <translation>%1, arrondi en dessous</translation>
    </message>
    <message>
        <source>%1, but at most %2</source>
        <translation>%1, mais au plus %2</translation>
    </message>
    <message>
        <source>%1, but at least %2</source>
        <translation>%1, mais au moins %2</translation>
    </message>
    <message>
        <source>%1 if %2, and otherwise %3</source>
        <translation>%1 si %2, et sinon %3</translation>
    </message>
    <message>
        <source>Only if %1.</source>
        <translation>Seulement si %1.</translation>
    </message>
    <message>
        <source>if %1: %2</source>
        <translation>si %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>as many dice as %1</source>
        <translation>autant de dés que %1</translation>
    </message>
    <message>
        <source>%1 sides</source>
        <translation>%1 faces</translation>
    </message>
    <message>
        <source>%1: %2 throws %3</source>
        <translation>%1&#xa0;: %2 lance %3</translation>
    </message>
    <message>
        <source>, and adds %1</source>
        <translation>, et ajoute %1</translation>
    </message>
    <message>
        <source>Count those that show this or less: %1</source>
        <translation>Comptez ceux qui montrent ceci ou moins&#xa0;: %1</translation>
    </message>
    <message>
        <source>Count those that show this or more: %1</source>
        <translation>Comptez ceux qui montrent ceci ou plus&#xa0;: %1</translation>
    </message>
    <message>
        <source>Throw a failed die again, once, if it shows this or more: %1</source>
        <translation>Relancez une fois un dé raté s’il montre ceci ou plus&#xa0;: %1</translation>
    </message>
    <message>
        <source>Throw a failed die again, once, if it shows this or less: %1</source>
        <translation>Relancez une fois un dé raté s’il montre ceci ou moins&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 marks %2: %3</source>
        <translation>%1 marque %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>%1 adds to %2: %3</source>
        <translation>%1 ajoute à %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>%1 loses figures: %2</source>
        <translation>%1 perd des figurines&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 takes a hit of %2</source>
        <translation>%1 subit une touche de %2</translation>
    </message>
    <message>
        <source>%1 goes on to “%2”</source>
        <translation>%1 passe à «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>At character %1: %2</source>
        <translation>Au caractère %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>That procedure does not ask for “%1”.</source>
        <translation>Cette procédure ne demande pas «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>A procedure can run only a later one, and “%1” is not one.</source>
        <translation>Une procédure ne peut passer qu’à une suivante, et «&#xa0;%1&#xa0;» n’en est pas une.</translation>
    </message>
    <message>
        <source>“%1” names a weapon, so it cannot be run by another procedure.</source>
        <translation>«&#xa0;%1&#xa0;» désigne une arme, donc une autre procédure ne peut pas y passer.</translation>
    </message>
    <message>
        <source>“%1” needs a target, and this procedure has none.</source>
        <translation>«&#xa0;%1&#xa0;» demande une cible, et cette procédure n’en a pas.</translation>
    </message>
    <message>
        <source>This procedure has no target.</source>
        <translation>Cette procédure n’a pas de cible.</translation>
    </message>
    <message>
        <source>This is over the limit of %1 steps a procedure, with all that it runs.</source>
        <translation>Cela dépasse la limite de %1 étapes par procédure, avec toutes celles où elle passe.</translation>
    </message>
    <message>
        <source>the best faces in %1</source>
        <translation>les meilleures faces de %1</translation>
    </message>
    <message>
        <source>the bare dice of %1</source>
        <translation>les dés seuls de %1</translation>
    </message>
    <message>
        <source>the weapon’s %1</source>
        <translation>%1 de l’arme</translation>
    </message>
    <message>
        <source>the number of weapons</source>
        <translation>le nombre d’armes</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>reste de %1</translation>
    </message>
    <message>
        <source>%1 value</source>
        <translation>valeur de %1</translation>
    </message>
    <message>
        <source>the unit’s %1</source>
        <translation>%1 de l’unité</translation>
    </message>
    <message>
        <source>the target’s %1</source>
        <translation>%1 de la cible</translation>
    </message>
    <message>
        <source>A second bite takes a Set off %1</source>
        <translation>Un second coup ôte une pyramide à %1</translation>
    </message>
    <message>
        <source>Each side scores the points value of the enemy units that it destroys.</source>
        <translation>Chaque camp marque la valeur en points des unités ennemies qu’il détruit.</translation>
    </message>
    <message>
        <source>%1 with the best face</source>
        <translation>%1 sur la meilleure face</translation>
    </message>
    <message>
        <source>End bound %1?</source>
        <translation>Finir la manche %1&#xa0;?</translation>
    </message>
    <message>
        <source>in this bound</source>
        <translation>dans cette manche</translation>
    </message>
    <message>
        <source>Type how many dice succeed.</source>
        <translation>Tapez le nombre de dés réussis.</translation>
    </message>
    <message>
        <source>Type the total of the dice alone.</source>
        <translation>Tapez le total des dés seuls.</translation>
    </message>
    <message>
        <source>Type the faces or their total.</source>
        <translation>Tapez les faces ou leur total.</translation>
    </message>
    <message>
        <source>how many show %1</source>
        <translation>combien montrent %1</translation>
    </message>
    <message>
        <source>Type how many of the successes show that face.</source>
        <translation>Tapez combien de succès montrent cette face.</translation>
    </message>
    <message>
        <source>%1: “%2” was said for %3 or under, and it now needs %4 or under. Look at the dice.</source>
        <translation>%1&#xa0;: «&#xa0;%2&#xa0;» a été dit pour %3 ou moins, et il faut maintenant %4 ou moins. Regardez les dés.</translation>
    </message>
    <message>
        <source>%1 if it is needed</source>
        <translation>%1 si nécessaire</translation>
    </message>
    <message>
        <source>What does it suffer?</source>
        <translation>Que subit-elle&#xa0;?</translation>
    </message>
    <message>
        <source>Reserve: %1</source>
        <translation>Réserve&#xa0;: %1</translation>
    </message>
    <message>
        <source>in fight %1</source>
        <translation>dans le combat %1</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Seen</source>
        <translation>Vu</translation>
    </message>
    <message>
        <source>A new battle has begun: %1</source>
        <translation>Une nouvelle bataille a commencé&#xa0;: %1</translation>
    </message>
    <message>
        <source>Erase a digit</source>
        <translation>Effacer un chiffre</translation>
    </message>
    <message>
        <source>The gentlest, if you just go on</source>
        <translation>La plus douce, si vous continuez</translation>
    </message>
    <message>
        <source>Until the blows are thrown, each side adds its own.</source>
        <translation>Tant que les coups ne sont pas lancés, chaque camp ajoute les siens.</translation>
    </message>
    <message>
        <source>Undo this</source>
        <translation>Annuler ceci</translation>
    </message>
    <message>
        <source>Redo this</source>
        <translation>Rétablir ceci</translation>
    </message>
    <message>
        <source>Redone: %1</source>
        <translation>Rétabli&#xa0;: %1</translation>
    </message>
    <message>
        <source>Undo…</source>
        <translation>Annuler…</translation>
    </message>
    <message>
        <source>Sending: %1</source>
        <translation>Envoi&#xa0;: %1</translation>
    </message>
    <message>
        <source>Take a photograph</source>
        <translation>Prendre une photo</translation>
    </message>
    <message>
        <source>Choose a photograph</source>
        <translation>Choisir une photo</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Envoyer</translation>
    </message>
    <message>
        <source>Withdraw it</source>
        <translation>La retirer</translation>
    </message>
    <message>
        <source>Keep the caption</source>
        <translation>Garder la légende</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Modifier…</translation>
    </message>
    <message>
        <source>Stop sharing this phone</source>
        <translation>Ne plus partager ce téléphone</translation>
    </message>
    <message>
        <source>To share this phone with your opponent, type his side’s code</source>
        <translation>Pour partager ce téléphone avec votre adversaire, tapez le code de son camp</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Partager</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>I’m done</source>
        <translation>J’ai fini</translation>
    </message>
    <message>
        <source>“%1” is no stat or track of these rules, and none of: %2.</source>
        <translation>«&#xa0;%1&#xa0;» n’est ni une caractéristique ni une piste de ces règles, ni l’un de ces mots&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1: the number of dice has changed.</source>
        <translation>%1&#xa0;: le nombre de dés a changé.</translation>
    </message>
    <message>
        <source>The sides are equally far from their breaking points.</source>
        <translation>Les deux camps sont à égale distance de leur point de rupture.</translation>
    </message>
    <message>
        <source>%1 is further from its breaking point.</source>
        <translation>%1 est plus loin de son point de rupture.</translation>
    </message>
    <message>
        <source>%1, all in %2.</source>
        <translation>%1 (en totalité&#xa0;: %2).</translation>
    </message>
    <message>
        <source>Changed: %1</source>
        <translation>Modifié&#xa0;: %1</translation>
    </message>
    <message>
        <source>This no longer holds: %1</source>
        <translation>Ceci ne vaut plus&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <comment>defines a value</comment>
        <translation>%1 est %2</translation>
    </message>
    <message>
        <source>Seen all</source>
        <translation>Tout vu</translation>
    </message>
    <message>
        <source>Tick the units to bring on.</source>
        <translation>Cochez les unités à faire entrer.</translation>
    </message>
    <message>
        <source>The backup has been restored.</source>
        <translation>La sauvegarde a été restaurée.</translation>
    </message>
    <message numerus="yes">
        <source>%n success(es)</source>
        <translation>
            <numerusform>%n succès</numerusform>
            <numerusform>%n succès</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>battlesheet</name>
    <message>
        <source>The page has not started. Load it again. It needs Safari 15, Chrome 90, Firefox 90 or later.</source>
        <translation>La page n’a pas démarré. Rechargez-la. Il faut Safari 15, Chrome 90, Firefox 90 ou plus récent.</translation>
    </message>
</context>
</TS>
