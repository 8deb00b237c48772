"""Offers, promises and threats, and the favours that people ask."""

from textworld.society.deals import favours, haggling, offers, pledges
