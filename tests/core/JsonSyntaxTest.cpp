// The slips that people make when they edit JSON by hand. There are no raw strings here, since moc cannot read these.

#include "Fixtures.h"
#include "formats/Json.h"

#include <QStringEncoder>

using namespace battlesheet;

class JsonSyntaxTest : public QObject {
    Q_OBJECT

private slots:
    void aSlipIsNamedByCauseAndPlace_data()
    {
        QTest::addColumn<QString>("secondLine");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* line, int column, const char* cause) {
            QTest::newRow(line) << line << QString("line 2, column %1: %2").arg(column).arg(cause);
        };
        const char* comment = "JSON cannot hold comments. Remove this one.";
        const char* quotes = "JSON needs straight double quotes, not curly or single ones.";
        const char* comma = "A comma is missing.";

        row("\"units\": [], \"units\": []", 14, "The key “units” is given twice.");
        row("\"a\": [{\"é\": 1}, {\"é\": 1, \"é\": 2}]", 26, "The key “é” is given twice.");
        row("\"a\": \"b\tc\", \"a\": 1", 13, "The key “a” is given twice.");
        row("\"a\": 1 // stands", 8, comment);
        row("/* old */ \"a\": 1", 1, comment);
        row("# old", 1, comment);
        row("“a”: 1", 1, quotes);
        row("\"a\": “b”", 6, quotes);
        row("\"a\": 'b'", 6, quotes);
        row("\"a\": \"b”", 10, quotes);
        row("\"a\": 1 \"b\": 2", 7, comma);
        row("\"a\": \"x\" \"b\": 2", 9, comma);
        row("\"a\": [1 2]", 8, comma);
        row("\"a\": [{} {}]", 9, comma);
        row("\"a\": [true false]", 11, comma);
        row("\"a\": 1,", 7, "There must be no comma after the last item.");
        row("\"a\": [1,]", 8, "There must be no comma after the last item.");
        row("\"a\": \"b", 9, "The closing quote is missing.");
        row("\"a\" 1", 5, "A colon is missing after the key.");
        row("a: 1", 1, "A key must be text in double quotes.");
        row("name: 1", 1, "A key must be text in double quotes.");
        row("\"a\": 1}}", 8, "There is more text after the last closing bracket.");
        row("\"a\": =", 6, "This is not valid JSON: “=” cannot stand here.");
    }

    void aSlipIsNamedByCauseAndPlace()
    {
        QFETCH(const QString, secondLine);
        for (const QString lineEnd : {" \n", " \r\n"}) {
            const auto read = parseJson(('{' + lineEnd + secondLine + lineEnd + '}').toUtf8());
            QVERIFY(!read);
            QTEST(read.error().message(), "message");
        }
    }

    void aFileThatIsCutShortIsSaidToBe()
    {
        QCOMPARE(parseJson("{\n\"a\": [1,\n").error().message(),
                 "line 2, column 9: The text ends before every bracket is closed.");
    }

    void textThatIsNotUtf8IsRefused()
    {
        const QString text = "{\"title\": \"Łodzią\"}";
        QCOMPARE(
            parseJson(QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(text)).value()["title"],
            "Łodzią");
        for (const QByteArray& bytes :
             {QByteArray("{\"title\": \"\xa3odzi\xb9\"}"), QByteArray(QStringEncoder(QStringEncoder::Utf16LE)(text))})
            QVERIFY(parseJson(bytes).error().cause.startsWith("This is not UTF-8"));
    }

    void aCharacterThatCannotBeSeenIsNamed()
    {
        QVERIFY(parseJson("{\"a\":\u00a0 1}").error().cause.contains("U+00A0"));
        QVERIFY(parseJson("{\"a\":\ufeff").error().cause.contains("U+FEFF"));
    }

    void whatLooksLikeASlipWithinQuotesIsText()
    {
        const auto read = parseJson("{\"a\": \"“Old” // guard\", \"b\": {\"a\": 1}, \"c\": [{\"a\": 1}, {\"a\": 2}]}");
        VERIFY_OK(read);
        QCOMPARE((*read)["a"].toString(), "“Old” // guard");
    }

    void noBrokenTextGoesUnexplained()
    {
        const QByteArray whole = "{\"e\": [1.5e3, true, null, \"a\\u00e9\\n\"], \"b\": {\"c\": -1}}";
        for (qsizetype length = 1; length < whole.size(); ++length) {
            const auto read = parseJson(whole.left(length));
            QVERIFY(!read);
            QVERIFY2(read.error().place.startsWith("line 1, column"), whole.left(length));
        }
    }
};

QTEST_GUILESS_MAIN(JsonSyntaxTest)
#include "JsonSyntaxTest.moc"
