package org.verdure.gpu;

/** The texel formats in use. */
public enum Format {
    RGBA8(4),
    RGBA8_SRGB(4),
    RGBA8_SIGNED(4),
    RG16_FLOAT(4),
    RGBA16_FLOAT(8),
    R32_FLOAT(4),
    R32_UINT(4),
    RGBA32_UINT(16),
    DEPTH32(4);

    private final int bytes;

    Format(int bytes) {
        this.bytes = bytes;
    }

    /** The size of one texel. */
    public int bytes() {
        return bytes;
    }
}
