#pragma once

#include "models/odds/OddsTable.h"

#include <QObject>
#include <QThreadPool>

#include <atomic>

namespace battlesheet {

/// Works tables out on another thread, for a rule set of a hundred types has ten thousand melees. Only the answer to
/// the latest question is delivered.
class OddsWorker : public QObject {
    Q_OBJECT

public:
    /// It must own all that it uses.
    using Tabulator = std::function<OddsTable(const RuleSet&, const std::function<bool()>& abandoned)>;

    explicit OddsWorker(QObject* parent = nullptr);
    ~OddsWorker() override;

    /// One table for each rule set. The second, if any, has its differences marked.
    void ask(std::vector<RuleSet> ruleSets, Tabulator tabulate);

signals:
    void answered(const std::vector<battlesheet::OddsTable>& tables);

private:
    std::atomic<int> m_question = 0;
    QThreadPool m_pool;
};

} // namespace battlesheet
