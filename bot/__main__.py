from bot.cli import portside

if __name__ == "__main__":
    portside()
