package icon

import (
	"bytes"
	"image/png"
	"testing"
)

func TestIconIsA512PixelPNG(t *testing.T) {
	config, err := png.DecodeConfig(bytes.NewReader(PNG))
	if err != nil || config.Width != 512 || config.Height != 512 {
		t.Errorf("got %d × %d, %v", config.Width, config.Height, err)
	}
}
