#pragma once

#include "import/ArmyImport.h"

#include <QGroupBox>

class QComboBox;
class QScrollArea;

namespace battlesheet {

/// The words for types that the rules do not know, each with a list to say what it means. Hidden while there are none.
class UnknownTypesBox : public QGroupBox {
    Q_OBJECT

public:
    explicit UnknownTypesBox(QWidget* parent = nullptr);

    void showTypes(const QStringList& unknown, const TaughtTypes& taught, const RuleSet& rules);

signals:
    /// An empty id takes back what was said.
    void taught(const QString& words, const std::string& type);

private:
    void rebuild(const RuleSet& rules);

    QScrollArea* m_area;
    std::string m_rulesId;
    QStringList m_words;
    std::vector<QComboBox*> m_boxes;
};

} // namespace battlesheet
