// Package ui holds the window's widgets and layouts. They know nothing of logs.
package ui
