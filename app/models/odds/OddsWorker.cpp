#include "models/odds/OddsWorker.h"

namespace battlesheet {

OddsWorker::OddsWorker(QObject* parent) : QObject(parent)
{
    m_pool.setMaxThreadCount(1);
}

OddsWorker::~OddsWorker()
{
    ++m_question;
    m_pool.clear();
    m_pool.waitForDone();
}

void OddsWorker::ask(std::vector<RuleSet> ruleSets, Tabulator tabulate)
{
    const auto abandoned = [this, question = ++m_question] { return m_question != question; };
    m_pool.clear();
    m_pool.start([this, abandoned, ruleSets = std::move(ruleSets), tabulate = std::move(tabulate)] {
        std::vector<OddsTable> tables;
        for (const RuleSet& rules : ruleSets)
            tables.push_back(tabulate(rules, abandoned));
        if (tables.size() == 2)
            markDifferences(tables[1], tables[0]);
        QMetaObject::invokeMethod(this, [this, abandoned, tables = std::move(tables)] {
            if (!abandoned())
                emit answered(tables);
        });
    });
}

} // namespace battlesheet
