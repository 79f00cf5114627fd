// Package desktop is the window, and the only part of LogAtlas that uses Fyne. It presents what package analysis computes.
//
// State is read and changed on Fyne's thread alone. Slow work runs in a ui.Task, which drops any result that is out of date.
package desktop
