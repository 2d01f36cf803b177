// Random armies are written out in each of the styles that players use, and must come back the same.

#include "Fixtures.h"
#include "Imports.h"
#include "Workbooks.h"
#include "text/Language.h"

#include <random>

using namespace battlesheet;
using namespace battlesheet::fixtures;

namespace {

constexpr int menAFigure = 20;

class ListWriter {
public:
    explicit ListWriter(unsigned seed) : m_random(seed)
    {
        for (const char* name : {"Army of the Fells", "Saffron Army"}) {
            Army& army = armies.emplace_back(Army{.name = name});
            for (int troop = 0, troops = 1 + below(3); troop < troops; ++troop)
                army.troops.push_back(randomTroop(troop));
        }
    }

    QByteArray indented()
    {
        const QString step = oneOf({"  ", "    ", "\t"});
        const QString bullet = oneOf({"", "- ", "* ", "• "});
        return lines("%1\n", step + "%1\n", step + step + bullet + "%1\n");
    }

    QByteArray flat() { return lines("\n%1\n", "\n%1\n", "%1\n"); }
    QByteArray withColons() { return lines("%1:\n", "%1:\n", "%1\n"); }
    QByteArray markdown()
    {
        return "# Order of battle\n" + lines("\n## %1\n", oneOf({"\n### %1\n\n", "\n**%1**\n\n"}), "1. %1\n", true);
    }

    QByteArray withSubtotals()
    {
        QString text;
        for (const Army& army : armies) {
            text += display(army.name) + '\n';
            for (const TroopPlan& troop : army.troops) {
                int figures = 0;
                for (const UnitPlan& unit : troop.units)
                    figures += unit.figures.value_or(0);
                text += "  " + display(troop.name) +
                        (figures > 0 ? QString(" (%1 men)\n").arg(figures * menAFigure) : "\n");
                text += unitLines(troop, "    %1\n", false) + "    Total: 12 bases\n";
            }
        }
        return text.toUtf8();
    }

    QByteArray markdownTables()
    {
        QString text;
        for (const Army& army : armies) {
            text += "\n## " + display(army.name) + '\n';
            for (const TroopPlan& troop : army.troops) {
                text += "\n### " + display(troop.name) + "\n\n| Unit | Type | Bases | Figures |\n|---|---|--:|--:|\n";
                for (const UnitPlan& unit : troop.units)
                    text += "| " + marked(display(unit.name)) + " | " + cellsOf(unit).join(" | ") + " |\n";
            }
        }
        return text.toUtf8() + "\n| Weapon | Range |\n|---|---|\n| Sling | 12 |\n";
    }

    QByteArray csv() { return table(armies) + "\n\nWeapon,Range,Shots\nSling,12,1"; }

    QByteArray xlsx() { return workbookOf({sheetOf(table({armies[0]})), sheetOf(table({armies[1]}))}); }
    QByteArray ods() { return odsOf(odsTableOf("A", table({armies[0]})) + odsTableOf("B", table({armies[1]}))); }

    std::vector<Army> armies;

private:
    int below(qsizetype bound) { return static_cast<int>(m_random() % bound); }
    QString oneOf(const QStringList& texts) { return texts[below(texts.size())]; }
    QString marked(const QString& name)
    {
        return oneOf({"%1", "**%1**", "_%1_", "[%1](https://example.org/7)"}).arg(name);
    }

    TroopPlan randomTroop(int place)
    {
        const QStringList names{"Salt Guard",   "13e Léger",  "1/95th",   "Fen Archers",
                                "3rd Foot",     "King's Own", "Jäger",    "7th Hussars",
                                "2nd Bn Buffs", "Old Men",    "Legio IX", "Seven Hills Levy"};
        TroopPlan troop{.name = std::array{"1st Brigade", "Brigade Harrow", "Guard Brigade"}.at(place)};
        for (int kinds = 1 + below(4); kinds > 0; --kinds) {
            UnitPlan unit{.name = oneOf(names).toStdString(), .type = m_rules.types[below(6)].id};
            if (below(2))
                unit.stands = 2 + below(8);
            else
                unit.figures = 10 + below(70);
            if (below(3) == 0)
                unit.profile.traits = {oneOf({"elite", "veteran", "raw"}).toStdString()};
            troop.units.insert(troop.units.end(), below(4) == 0 ? 2 + below(2) : 1, unit);
        }
        return troop;
    }

    QString typeOf(const UnitPlan& unit) const
    {
        const QString type = display(unit.type).replace(u'-', u' ');
        return unit.profile.traits.empty() ? type : display(unit.profile.traits[0]) + u' ' + type;
    }

    QString number(int value)
    {
        static const QStringList words = QString("zero one two three four five six seven eight nine").split(u' ');
        if (value >= 1'000)
            return QString::number(value).insert(1, oneOf({"", " ", ",", "\u202f"}));
        return value < 10 && below(2) ? words[value] : QString::number(value);
    }

    QString strengthOf(const UnitPlan& unit)
    {
        if (unit.stands)
            return number(*unit.stands) + oneOf({" bases", " stands", " bases†"});
        return below(2) ? number(*unit.figures) + " figures" : number(*unit.figures * menAFigure) + " men";
    }

    QString unitLines(const TroopPlan& troop, const QString& pattern, bool hasMarks)
    {
        QString text;
        for (auto unit = troop.units.begin(); unit != troop.units.end();) {
            const auto others =
                std::find_if(unit, troop.units.end(), [&](const UnitPlan& each) { return each != *unit; });
            const int copies = static_cast<int>(others - unit);
            QString name = hasMarks ? marked(display(unit->name)) : display(unit->name);
            if (copies > 1)
                name = oneOf({number(copies) + " units of %1", QString::number(copies) + " x %1",
                              "%1 x" + QString::number(copies)})
                           .arg(name);
            const QString form = oneOf({"%1 - %2 %3", "%1: %3, %2", "%1 (%2, %3)", "%1, %2 of %3", "%1 – %3 – %2"});
            text += pattern.arg(form.arg(name, strengthOf(*unit), typeOf(*unit)));
            unit = others;
        }
        return text;
    }

    QByteArray lines(const QString& ofSide, const QString& ofTroop, const QString& ofUnit, bool hasMarks = false)
    {
        QString text;
        for (const Army& army : armies) {
            text += ofSide.arg(display(army.name));
            for (const TroopPlan& troop : army.troops)
                text += ofTroop.arg(display(troop.name)) + unitLines(troop, ofUnit, hasMarks);
        }
        return text.toUtf8();
    }

    QStringList cellsOf(const UnitPlan& unit)
    {
        return {typeOf(unit), unit.stands ? number(*unit.stands) : "",
                unit.figures ? number(*unit.figures) + oneOf({"", "*"}) : ""};
    }

    QByteArray table(const std::vector<Army>& some)
    {
        QStringList rows{"Side,Brigade,Unit,Type,Bases,Figures"};
        for (const Army& army : some) {
            for (const TroopPlan& troop : army.troops) {
                for (const UnitPlan& unit : troop.units)
                    rows += (QStringList{display(army.name), display(troop.name), display(unit.name)} + cellsOf(unit))
                                .join(u',');
                rows += ",,Total,,12,";
            }
        }
        return rows.join(u'\n').toUtf8();
    }

    std::mt19937 m_random;
    const RuleSet m_rules = rules("napoleonic");
};

using Style = QByteArray (ListWriter::*)();

const QMap<QString, Style> styles{{"indented", &ListWriter::indented},
                                  {"flat", &ListWriter::flat},
                                  {"colons", &ListWriter::withColons},
                                  {"Markdown", &ListWriter::markdown},
                                  {"subtotals", &ListWriter::withSubtotals},
                                  {"Markdown tables", &ListWriter::markdownTables},
                                  {"CSV", &ListWriter::csv},

                                  {"XLSX", &ListWriter::xlsx},
                                  {"ODS", &ListWriter::ods}};

} // namespace

class ListStylesTest : public QObject {
    Q_OBJECT

private slots:
    void armiesComeBackTheSame_data()
    {
        QTest::addColumn<QString>("style");
        for (const QString& style : styles.keys())
            QTest::newRow(qPrintable(style)) << style;
    }

    void armiesComeBackTheSame()
    {
        QFETCH(const QString, style);
        for (unsigned seed = 0; seed < 100; ++seed) {
            ListWriter writer(seed);
            const QByteArray list = (writer.*styles[style])();
            const ImportedArmies back = imported(list, {.menPerFigure = menAFigure});
            QVERIFY2(back.armies == writer.armies,
                     qPrintable(QString("Seed %1\n%2\n%3").arg(seed).arg(list, digest(back))));
        }
    }
};

QTEST_GUILESS_MAIN(ListStylesTest)
#include "ListStylesTest.moc"
