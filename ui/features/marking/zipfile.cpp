#include "features/marking/zipfile.h"

#include "core/failure.h"
#include "core/numbers.h"
#include "features/marking/codepage.h"

#include <QBuffer>
#include <QScopeGuard>
#include <QtEndian>

#include "core/text.h"
#include <zip.h>

namespace nqueens {
namespace {

constexpr qsizetype longestName = 400;

[[noreturn]] void failToRead(zip_error_t *error)
{
    throw Failure(Text::tr("The zip cannot be read: %1.").arg(zip_error_strerror(error)));
}

void checkCount(quint64 entries)
{
    if (entries > ZipReader::mostEntries)
        throw Failure(Text::tr("The zip has more than the limit of %1 entries.")
                          .arg(formatCount(ZipReader::mostEntries)));
}

// libzip loads every entry on opening, so a huge count must be seen before that. Only the 64-bit
// record at the end can hold one.
void checkDeclaredCount(QIODevice &device)
{
    constexpr qint64 longestEnd = 66'000;
    constexpr qsizetype countPlace = 32;
    device.seek(std::max<qint64>(0, device.size() - longestEnd));
    const QByteArray end = device.readAll();
    const qsizetype locator = end.lastIndexOf("PK\6\7");
    const qsizetype record = locator < 0 ? -1 : end.lastIndexOf("PK\6\6", locator);
    if (record >= 0 && locator - record == 56)
        checkCount(qFromLittleEndian<quint64>(end.constData() + record + countPlace));
    device.seek(0);
}

std::unique_ptr<QIODevice> bufferOf(const QByteArray &bytes)
{
    auto buffer = std::make_unique<QBuffer>();
    buffer->setData(bytes);
    buffer->open(QIODevice::ReadOnly);
    return buffer;
}

} // namespace

// Lets libzip read from a Qt device, which opens any name on any system.
struct ZipReader::Source
{
    std::unique_ptr<QIODevice> device;
    zip_error_t error{};

    static zip_int64_t answer(void *self, void *data, zip_uint64_t length, zip_source_cmd_t command)
    {
        auto &[device, error] = *static_cast<Source *>(self);
        switch (command) {
        case ZIP_SOURCE_SUPPORTS:
            return ZIP_SOURCE_SUPPORTS_SEEKABLE;
        case ZIP_SOURCE_READ:
            zip_error_set(&error, ZIP_ER_READ, EIO);
            return device->read(static_cast<char *>(data), static_cast<qint64>(length));
        case ZIP_SOURCE_TELL:
            return device->pos();
        case ZIP_SOURCE_SEEK: {
            const zip_int64_t place =
                zip_source_seek_compute_offset(device->pos(), device->size(), data, length, &error);
            return place >= 0 && device->seek(place) ? 0 : -1;
        }
        case ZIP_SOURCE_STAT:
            static_cast<zip_stat_t *>(data)->size = device->size();
            static_cast<zip_stat_t *>(data)->valid |= ZIP_STAT_SIZE;
            return sizeof(zip_stat_t);
        case ZIP_SOURCE_ERROR:
            return zip_error_to_data(&error, data, length);
        default:
            return 0;
        }
    }
};

ZipReader::ZipReader(std::unique_ptr<QIODevice> device)
    : m_source(std::make_unique<Source>(std::move(device)))
{
    checkDeclaredCount(*m_source->device);
    zip_error_t error{};
    const auto freeError = qScopeGuard([&] { zip_error_fini(&error); });
    zip_source_t *source = zip_source_function_create(Source::answer, m_source.get(), &error);
    m_zip = source != nullptr ? zip_open_from_source(source, ZIP_RDONLY, &error) : nullptr;
    if (m_zip == nullptr) {
        zip_source_free(source);
        failToRead(&error);
    }
    auto close = qScopeGuard([this] { zip_discard(m_zip); });
    checkCount(count());
    QByteArrayList names;
    for (qsizetype index = 0; index < count(); ++index)
        names << zip_get_name(m_zip, index, ZIP_FL_ENC_RAW);
    m_names = decodeNames(names);
    close.dismiss();
}

ZipReader::ZipReader(const QByteArray &bytes) : ZipReader(bufferOf(bytes)) {}

ZipReader::~ZipReader()
{
    zip_discard(m_zip);
}

qsizetype ZipReader::count() const
{
    return zip_get_num_entries(m_zip, 0);
}

ZipReader::Entry ZipReader::entry(qsizetype index, bool hasFormerName) const
{
    zip_stat_t facts;
    if (zip_stat_index(m_zip, index, 0, &facts) != 0)
        failToRead(zip_get_error(m_zip));
    // Windows's own tools have written backslashes, and macOS splits an accent from its letter.
    const QString name = (hasFormerName ? QString::fromUtf8(facts.name) : m_names[index])
                             .left(longestName)
                             .replace('\\', '/');
    return {name.normalized(QString::NormalizationForm_C),
            static_cast<qint64>(std::min<zip_uint64_t>(facts.size, zip_uint64_t{1} << 40))};
}

QByteArray ZipReader::read(qsizetype index) const
{
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t *)> file(zip_fopen_index(m_zip, index, 0),
                                                                  zip_fclose);
    if (!file)
        failToRead(zip_get_error(m_zip));
    // Asking for a byte more makes libzip reach the end, where it tests the checksum.
    const qint64 size = entry(index).size;
    QByteArray bytes(size + 1, Qt::Uninitialized);
    char more = 0;
    const zip_int64_t length = zip_fread(file.get(), bytes.data(), bytes.size());
    if (length < 0 || zip_fread(file.get(), &more, 1) < 0)
        failToRead(zip_file_get_error(file.get()));
    if (length != size)
        throw Failure(Text::tr("It is not of the size that the zip says."));
    bytes.chop(1);
    return bytes;
}

QByteArray zipOf(const QList<std::pair<QString, QByteArray>> &files)
{
    const auto require = [](bool holds) {
        if (!holds)
            throw Failure(Text::tr("The zip could not be made."), Failure::Kind::CannotWrite);
    };
    zip_source_t *memory = zip_source_buffer_create(nullptr, 0, 0, nullptr);
    const auto freeMemory = qScopeGuard([&] { zip_source_free(memory); });
    zip_t *archive = zip_open_from_source(memory, ZIP_TRUNCATE, nullptr);
    require(archive != nullptr);
    zip_source_keep(memory);
    auto discard = qScopeGuard([&] { zip_discard(archive); });
    for (const auto &[name, bytes] : files) {
        zip_source_t *content = zip_source_buffer(archive, bytes.constData(), bytes.size(), 0);
        const zip_int64_t index = zip_file_add(archive, name.toUtf8(), content, ZIP_FL_ENC_UTF_8);
        if (index < 0)
            zip_source_free(content);
        require(index >= 0 && zip_set_file_compression(archive, index, ZIP_CM_DEFLATE, 1) == 0);
    }
    require(zip_close(archive) == 0);
    discard.dismiss();

    zip_stat_t facts;
    require(zip_source_stat(memory, &facts) == 0 && zip_source_open(memory) == 0);
    QByteArray bytes(static_cast<qsizetype>(facts.size), Qt::Uninitialized);
    require(zip_source_read(memory, bytes.data(), facts.size) == bytes.size());
    zip_source_close(memory);
    return bytes;
}

} // namespace nqueens
