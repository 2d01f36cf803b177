#include "FuzzTargets.h"
#include "formats/Files.h"

#include <QDir>
#include <QTest>

using namespace battlesheet;

/// Plays the fuzzer's seeds, and every input with which it has found a fault.
class FuzzTest : public QObject {
    Q_OBJECT

private slots:
    void keepsItsPromises_data()
    {
        QTest::addColumn<QString>("target");
        QTest::addColumn<QByteArray>("input");
        for (const QString& target : fixtures::fuzzTargets().keys()) {
            for (const QFileInfo& file : QDir(TEST_DATA "/fuzz/" + target).entryInfoList(QDir::Files))
                QTest::newRow(qPrintable(target + '/' + file.fileName()))
                    << target << readFile(file.filePath()).value();
        }
    }

    void keepsItsPromises()
    {
        QFETCH(QString, target);
        QFETCH(QByteArray, input);
        QCOMPARE(fixtures::fuzzTargets()[target](input), QString());
    }
};

QTEST_GUILESS_MAIN(FuzzTest)
#include "FuzzTest.moc"
