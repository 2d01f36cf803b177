#pragma once

#include <QObject>

#include <functional>

namespace battlesheet {

/// Keeps the computer from going to sleep for as long as it lives. Where the system will not have it, it does nothing.
class KeepAwake : public QObject {
public:
    enum class What { Computer, Screen };

    explicit KeepAwake(What what);
    ~KeepAwake() override;
    Q_DISABLE_COPY_MOVE(KeepAwake)

private:
    std::function<void()> m_release;
};

} // namespace battlesheet
