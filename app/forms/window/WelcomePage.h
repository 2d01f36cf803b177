#pragma once

#include "models/common/Workspace.h"

#include <QScrollArea>

class QVBoxLayout;

namespace battlesheet {

/// Where a first start lands: continue a battle, begin a new one, or try a sample.
class WelcomePage : public QScrollArea {
    Q_OBJECT

public:
    explicit WelcomePage(Workspace& workspace, QWidget* parent = nullptr);

signals:
    void newBattleWanted();
    void sampleWanted(const QString& name);
    void finishedSampleWanted();
    void failed(const battlesheet::Error& error);

private:
    void addOwnBattles(QVBoxLayout* column);
    void addSamples(QVBoxLayout* column);

    Workspace& m_workspace;
};

} // namespace battlesheet
